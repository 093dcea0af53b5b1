import { kinds } from '../../kubernetes/kinds';
import type { KubeObject } from '../../kubernetes/objects';
import type { Buckets } from '../../minio/Buckets';
import type { Zone } from '../../netbird/Zone';
import { ownedBy, type Pass } from '../Pass';
import { CONFIG_LABEL } from './providerConfigs';
import { readModule } from './readModule';
import { resourceTypes } from './resourceTypes';
import { State } from './State';
import { Tofu } from './Tofu';

/** What lies outside the cluster. */
export interface Cloud {
  store: Buckets;
  zone: Zone;
}

/** What the provider does before every run, a destroy included. */
export async function connect(
  pass: Pass,
  workspace: KubeObject,
  { store, zone }: Cloud,
): Promise<Tofu> {
  const { metadata, spec } = workspace;
  const { providerConfigRef = { name: 'default' } } = spec;
  const config = await pass.find(kinds.providerConfig, providerConfigRef.name);
  if (!config) {
    throw new Error(
      `failed to resolve provider config: cannot get provider config: ProviderConfig.opentofu.m.upbound.io "${providerConfigRef.name}" not found`,
    );
  }

  // A terminating namespace deletes this object, and refuses to take it back.
  const { apiVersion, kind } = kinds.providerConfigUsage;
  await pass
    .apply(
      {
        apiVersion,
        kind,
        metadata: {
          name: metadata.uid!,
          labels: {
            [CONFIG_LABEL]: config.metadata.name,
            [`${CONFIG_LABEL}-kind`]: config.kind,
          },
          ownerReferences: ownedBy(workspace),
        },
        providerConfigRef,
        resourceRef: { apiVersion, kind: workspace.kind, name: metadata.name },
      },
      'provider-opentofu',
    )
    .catch(error => {
      throw new Error(
        `failed to resolve provider config: cannot track provider config usage: cannot apply ProviderConfigUsage: cannot create object: ${error.message}`,
      );
    });

  const env: Record<string, string> = {};
  for (const { name, value, secretKeyRef } of spec.forProvider.env ?? []) {
    env[name] = secretKeyRef ? await readSecret(pass, secretKeyRef) : value;
  }
  const backend = (argument: string): string =>
    new RegExp(`\\b${argument} += "(.*)"`).exec(
      config.spec.configuration,
    )?.[1] ?? '';
  const stateName =
    metadata.annotations?.['crossplane.io/external-name'] ?? metadata.name;
  return new Tofu(
    readModule(spec.forProvider.module),
    new State(
      store,
      backend('bucket'),
      `env:/${stateName}/${backend('key')}`,
      env.TF_VAR_passphrase ?? '',
    ),
    resourceTypes(store, zone),
  );
}

async function readSecret(
  pass: Pass,
  { name, key }: { name: string; key: string },
): Promise<string> {
  const secret = await pass.find(kinds.secret, name);
  const value = secret?.data?.[key];
  if (value !== undefined) return atob(value);
  const cause = secret
    ? `couldn't find key ${key} in Secret ${pass.name}/${name}`
    : `Secret "${name}" not found`;
  throw new Error(`cannot resolve variables: ${cause}`);
}
