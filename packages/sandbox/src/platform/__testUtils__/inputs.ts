import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { checkoutPath } from '../../checkout';
import {
  type CompositionInput,
  renderComposition,
} from '../../composition/renderComposition';
import { kinds } from '../../kubernetes/kinds';
import { type KubeObject, ref } from '../../kubernetes/objects';

export const site = parse(
  readFileSync(checkoutPath('platform/site/talos/site.yaml'), 'utf8'),
).spec;

export function composite(namespace = 'wiki', spec = {}): KubeObject {
  const { state, stores, dns } = site;
  return {
    ...ref(kinds.tofuWorkspace, 'workspace', namespace),
    spec: { retainBuckets: true, state, stores, dns, ...spec },
  };
}

export function hetzner(
  bucket: string | undefined,
  { namespace = 'wiki', name = 'schedule-hetzner', s3 = {} } = {},
): KubeObject {
  return {
    ...kinds.schedule,
    metadata: { name, namespace, labels: { 'crossplane-workspace': 'true' } },
    spec: {
      backend: {
        s3: { endpoint: site.stores.hetzner.endpoint, bucket, ...s3 },
      },
    },
  };
}

export function backblaze(
  bucket: string,
  { name = 'schedule-backblaze', keyPrefix = 'b2', s3 = {} } = {},
): KubeObject {
  const output = (key: string) => ({
    name: 'workspace-outputs',
    key: `${keyPrefix}_${key}`,
  });
  return hetzner(bucket, {
    name,
    s3: {
      endpoint: site.stores.backblaze.endpoint,
      accessKeyIDSecretRef: output('key_id'),
      secretAccessKeySecretRef: output('application_key'),
      ...s3,
    },
  });
}

export function route(
  hostnames: string[] | undefined,
  { namespace = 'wiki', parentRefs = [{ name: 'internal' }] as object[] } = {},
): KubeObject {
  return {
    ...ref(kinds.httpRoute, 'web', namespace),
    spec: { parentRefs, hostnames },
  };
}

/** Renders the Composition, by default for the app `wiki`. */
export async function compose(input: Partial<CompositionInput> = {}) {
  const objects = await renderComposition({ composite: composite(), ...input });
  const ofKind = (kind: string) => objects.filter(each => each.kind === kind);
  const [workspace] = ofKind('Workspace');
  const [config] = ofKind('ProviderConfig');
  return {
    objects,
    workspace,
    config,
    usages: ofKind('Usage'),
    module: workspace.spec.forProvider.module as string,
    configuration: config.spec.configuration as string,
  };
}
