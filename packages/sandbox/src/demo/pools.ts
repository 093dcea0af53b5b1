import { installCrds, poolCrds } from '../kubernetes/crds';
import { poolKinds } from '../kubernetes/kinds';
import type { KubeClient } from '../kubernetes/KubeClient';
import { ref } from '../kubernetes/objects';
import { PORTAL_NAMESPACE, READER } from '../kubernetes/reader';
import { condition, mergeConditions } from '../simulator/conditions';

type Claim = [kind: string, namespace: string, name: string, spec?: object];

const uses = (
  hypervisorClusters: string[],
  storageClusters: string[],
): object => ({
  controlPlaneCluster: 'control-plane',
  hypervisorClusters,
  storageClusters,
});

const CLAIMS: Claim[] = [
  ['ControlPlaneCluster', 'pools', 'control-plane'],
  ['HypervisorCluster', 'pools', 'hv-pool-a'],
  ['HypervisorCluster', 'pools', 'hv-pool-b'],
  ['StorageCluster', 'pools', 'st-pool-a'],
  ['StorageCluster', 'pools', 'st-pool-b'],
  [
    'OpenStackCluster',
    'dashboard',
    'dashboard-cloud',
    uses(['hv-pool-a'], ['st-pool-a']),
  ],
  [
    'OpenStackCluster',
    'shop',
    'shop-cloud',
    uses(['hv-pool-a', 'hv-pool-b'], ['st-pool-a']),
  ],
  [
    'OpenStackCluster',
    'build-farm',
    'build-cloud',
    uses(['hv-pool-b'], ['st-pool-b']),
  ],
];

/** Installs the kinds of the shared pools, and lets the portal read them. */
export async function installPoolKinds(admin: KubeClient): Promise<void> {
  await installCrds(admin, poolCrds());
  const apiGroup = 'rbac.authorization.k8s.io';
  const object = {
    apiVersion: `${apiGroup}/v1`,
    metadata: { name: `${READER}-pools` },
  };
  await admin.apply({
    ...object,
    kind: 'ClusterRole',
    rules: poolKinds.map(({ apiVersion, plural }) => ({
      apiGroups: [apiVersion.split('/')[0]],
      resources: [plural],
      verbs: ['get', 'list', 'watch'],
    })),
  });
  await admin.apply({
    ...object,
    kind: 'ClusterRoleBinding',
    roleRef: { apiGroup, kind: 'ClusterRole', name: object.metadata.name },
    subjects: [
      { kind: 'ServiceAccount', name: READER, namespace: PORTAL_NAMESPACE },
    ],
  });
}

/** Three consumers that share four pools, each a claim with its composite. Nothing reconciles them. */
export async function createPools(admin: KubeClient): Promise<void> {
  const conditions = mergeConditions(
    [],
    [
      condition('Synced', true, 'ReconcileSuccess'),
      condition('Ready', true, 'Available'),
    ],
  );
  for (const [kind, namespace, name, fields] of CLAIMS) {
    const { apiVersion } = poolKinds.find(each => each.kind === kind)!;
    const spec = { name, region: 'eu-de-1', ...fields };
    const composite = { apiVersion, kind: `X${kind}`, name: `${name}-x7k2p` };
    await admin.apply({
      ...ref({ apiVersion, kind }, name, namespace),
      spec: { ...spec, resourceRef: composite },
      status: { conditions },
    });
    await admin.apply({
      ...ref(composite, composite.name),
      spec: { ...spec, claimRef: { apiVersion, kind, name, namespace } },
      status: { conditions },
    });
  }
}
