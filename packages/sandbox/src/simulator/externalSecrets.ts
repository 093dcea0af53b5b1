import { kinds } from '../kubernetes/kinds';
import { crossplaneManifests } from '../kubernetes/manifests';
import type { KubeObject } from '../kubernetes/objects';
import { condition } from './conditions';
import { type Controller, ownedBy } from './Pass';
import { secretOf } from './secrets';

const MANAGER = 'external-secrets';

/** Plays the platform's ClusterExternalSecrets. `store` holds each property's value. */
export function externalSecrets(store: Record<string, string>): Controller {
  const definitions = crossplaneManifests('external-secrets.yaml');
  return async pass => {
    if (pass.namespace.metadata.deletionTimestamp) return;
    for (const { spec } of definitions) {
      const name = spec.externalSecretName;
      if (!selects(spec.namespaceSelectors, pass.namespace)) {
        const delivered = await pass.find(kinds.externalSecret, name);
        if (delivered) await pass.delete(delivered);
        continue;
      }
      const { apiVersion, kind } = kinds.externalSecret;
      const externalSecret = await pass.apply(
        { apiVersion, kind, metadata: { name }, spec: spec.externalSecretSpec },
        MANAGER,
      );
      const values = spec.externalSecretSpec.data.map(
        (entry: { secretKey: string; remoteRef: { property: string } }) => [
          entry.secretKey,
          store[entry.remoteRef.property],
        ],
      );
      await pass.apply(
        secretOf(
          { name, ownerReferences: ownedBy(externalSecret) },
          Object.fromEntries(values),
        ),
        MANAGER,
      );
      await pass.setStatus(externalSecret, [
        condition('Ready', true, 'SecretSynced', 'secret synced'),
      ]);
    }
  };
}

function selects(
  selectors: { matchLabels: object }[],
  { metadata }: KubeObject,
): boolean {
  return selectors.some(({ matchLabels }) =>
    Object.entries(matchLabels).every(
      ([key, value]) => metadata.labels?.[key] === value,
    ),
  );
}
