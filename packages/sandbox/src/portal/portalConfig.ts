import type { Platform } from '../startPlatform';

const composite = (group: string, claim: string): object => ({
  group,
  versions: ['v1alpha1'],
  kind: `X${claim}`,
  claim: { kind: claim },
});

const POOLS = [
  {
    ...composite('c5c3.io', 'OpenStackCluster'),
    references: [
      { field: 'spec.hypervisorClusters', kind: 'XHypervisorCluster' },
      { field: 'spec.storageClusters', kind: 'XStorageCluster' },
      { field: 'spec.controlPlaneCluster', kind: 'XControlPlaneCluster' },
    ],
  },
  ...['HypervisorCluster', 'StorageCluster', 'ControlPlaneCluster'].map(
    claim => ({
      ...composite('crossplane.c5c3.io', claim),
      nameField: 'spec.name',
    }),
  ),
];

/** The settings that point any Backstage at the platform: all read-only, but for the Git host. */
export function portalConfig({
  clusters,
  gitea,
  repo,
  minio,
  netbird,
}: Platform): Record<string, object> {
  const [owner, name] = repo.split('/');
  const { endpoint, accessKeyId, secretAccessKey } = minio;
  return {
    integrations: {
      gitea: [
        {
          host: gitea.host,
          baseUrl: gitea.url,
          username: gitea.username,
          password: gitea.token,
        },
      ],
    },
    kubernetes: {
      serviceLocatorMethod: { type: 'multiTenant' },
      clusterLocatorMethods: [
        {
          type: 'config',
          clusters: Object.entries(clusters).map(([cluster, plane]) => ({
            name: cluster,
            url: plane.url,
            caData: plane.caData,
            authProvider: 'serviceAccount',
            serviceAccountToken: plane.readerToken,
            skipMetricsLookup: true,
          })),
        },
      ],
    },
    tofuWorkspace: {
      environments: Object.fromEntries(
        Object.keys(clusters).map(cluster => [cluster, { cluster }]),
      ),
      templates: { repoUrl: `${gitea.host}?owner=${owner}&repo=${name}` },
      stores: { hetzner: { endpoint }, backblaze: { endpoint } },
      composites: POOLS,
      probes: {
        s3: [{ endpoint, accessKeyId, secretAccessKey }],
        netbird: { url: netbird.url, token: netbird.token },
        viewedMaxAgeSeconds: 5,
      },
      history: { intervalSeconds: 5, graceSeconds: 10 },
    },
  };
}
