import {
  type KubeClient,
  type KubeObject,
  kinds,
  ref,
  renderComposition,
} from 'sandbox';

const ENDPOINT = 'https://fsn1.your-objectstorage.com';

function healthy({ metadata }: KubeObject) {
  return {
    conditions: ['Ready', 'Synced'].map(type => ({
      type,
      status: 'True',
      reason: 'Available',
      lastTransitionTime: new Date().toISOString(),
      observedGeneration: metadata.generation,
    })),
  };
}

/** An app with one bucket, as the shipped Composition renders it and as healthy controllers would leave it. */
export async function installApp(
  admin: KubeClient,
  namespace: string,
  bucket: string,
) {
  const labels = {
    'secrets.tofu-workspace': 'true',
    'secrets.netbird': 'true',
  };
  const annotations = { 'tofu-workspace/entity': namespace };
  await admin.apply({
    ...kindOnly(kinds.namespace),
    metadata: { name: namespace, labels, annotations },
  });
  const schedule = await admin.apply({
    ...kindOnly(kinds.schedule),
    metadata: {
      name: 'daily',
      namespace,
      labels: { 'crossplane-workspace': 'true' },
    },
    spec: {
      backend: { s3: { endpoint: ENDPOINT, bucket } },
      backup: { schedule: '@daily' },
    },
  });
  const composite = await admin.apply({
    ...ref(kinds.tofuWorkspace, 'workspace', namespace),
    spec: {
      state: {
        cluster: 'talos',
        endpoint: ENDPOINT,
        region: 'fsn1',
        bucket: 'tofu-state',
      },
      stores: {
        hetzner: { endpoint: ENDPOINT, region: 'fsn1' },
        backblaze: { endpoint: 'https://s3.eu-central-003.backblazeb2.com' },
      },
      dns: { address: '192.0.2.1', zoneId: 'zone' },
    },
  });
  await admin.setStatus(composite, healthy(composite));

  const { name, uid } = composite.metadata;
  const owner = { ...kindOnly(composite), name, uid: uid!, controller: true };
  for (const object of await renderComposition({
    composite,
    schedules: [schedule],
  })) {
    const metadata = {
      ...object.metadata,
      namespace,
      ownerReferences: [owner],
    };
    const applied = await admin.apply({ ...object, metadata });
    await admin.setStatus(applied, healthy(applied));
  }
}

function kindOnly({ apiVersion, kind }: { apiVersion: string; kind: string }) {
  return { apiVersion, kind };
}

export function entity(
  name: string,
  owner: string,
  namespace = name,
  labels = {},
) {
  const location = 'url:https://example.com/catalog-info.yaml';
  const annotations = {
    'backstage.io/managed-by-location': location,
    'backstage.io/managed-by-origin-location': location,
    'tofu-workspace/namespace': namespace,
  };
  return {
    apiVersion: 'backstage.io/v1alpha1',
    kind: 'Component',
    metadata: { name, annotations, labels },
    spec: { type: 'service', lifecycle: 'production', owner: `user:${owner}` },
  };
}
