import type { KindRef } from './objects';

export interface Kind extends KindRef {
  plural: string;
  namespaced: boolean;
}

export function namespacedKind(apiVersion: string, kind: string): Kind {
  const plural = `${kind.toLowerCase()}s`;
  return { apiVersion, kind, plural, namespaced: true };
}

export function clusterKind(apiVersion: string, kind: string): Kind {
  return { ...namespacedKind(apiVersion, kind), namespaced: false };
}

const OPENTOFU = 'opentofu.m.upbound.io/v1beta1';
const LEGACY_OPENTOFU = 'opentofu.upbound.io/v1beta1';
const PROTECTION = 'protection.crossplane.io/v1beta1';
const K8UP = 'k8up.io/v1';

/** The kinds that the platform's controllers would install. */
export const customKinds = {
  workspace: namespacedKind(OPENTOFU, 'Workspace'),
  providerConfig: namespacedKind(OPENTOFU, 'ProviderConfig'),
  clusterProviderConfig: clusterKind(OPENTOFU, 'ClusterProviderConfig'),
  providerConfigUsage: namespacedKind(OPENTOFU, 'ProviderConfigUsage'),
  legacyWorkspace: clusterKind(LEGACY_OPENTOFU, 'Workspace'),
  legacyProviderConfig: clusterKind(LEGACY_OPENTOFU, 'ProviderConfig'),
  legacyProviderConfigUsage: clusterKind(
    LEGACY_OPENTOFU,
    'ProviderConfigUsage',
  ),
  usage: namespacedKind(PROTECTION, 'Usage'),
  clusterUsage: clusterKind(PROTECTION, 'ClusterUsage'),
  legacyUsage: clusterKind('apiextensions.crossplane.io/v1beta1', 'Usage'),
  schedule: namespacedKind(K8UP, 'Schedule'),
  backup: namespacedKind(K8UP, 'Backup'),
  check: namespacedKind(K8UP, 'Check'),
  prune: namespacedKind(K8UP, 'Prune'),
  archive: namespacedKind(K8UP, 'Archive'),
  restore: namespacedKind(K8UP, 'Restore'),
  snapshot: namespacedKind(K8UP, 'Snapshot'),
  httpRoute: namespacedKind('gateway.networking.k8s.io/v1', 'HTTPRoute'),
  externalSecret: namespacedKind('external-secrets.io/v1', 'ExternalSecret'),
  kustomization: namespacedKind(
    'kustomize.toolkit.fluxcd.io/v1',
    'Kustomization',
  ),
};

export const kinds = {
  namespace: clusterKind('v1', 'Namespace'),
  secret: namespacedKind('v1', 'Secret'),
  tofuWorkspace: namespacedKind('platform.kueber.eu/v1alpha1', 'TofuWorkspace'),
  ...customKinds,
};

/** The composites of the shared-pools example, and their claims. */
export const poolKinds = Object.entries({
  OpenStackCluster: 'c5c3.io/v1alpha1',
  ControlPlaneCluster: 'crossplane.c5c3.io/v1alpha1',
  HypervisorCluster: 'crossplane.c5c3.io/v1alpha1',
  StorageCluster: 'crossplane.c5c3.io/v1alpha1',
}).flatMap(([claim, apiVersion]) => [
  clusterKind(apiVersion, `X${claim}`),
  namespacedKind(apiVersion, claim),
]);
