import type { Config } from '@backstage/config';
import type { ClusterSource } from './ClusterConnection';
import { DirectConnection } from './DirectConnection';
import { readClusterSettings } from './settings';

/** The clusters of `tofuWorkspace.clusters`, or else all of the Kubernetes plugin's. */
export function createClusterSource(
  config: Config,
  kubernetesPlugin: ClusterSource,
): ClusterSource {
  const clusters = readClusterSettings(config);
  if (!clusters) {
    return kubernetesPlugin;
  }
  return {
    names: async () => clusters.map(({ name }) => name),
    connect(name) {
      const cluster = clusters.find(candidate => candidate.name === name);
      return cluster?.kubeconfig || cluster?.inCluster
        ? new DirectConnection(cluster)
        : kubernetesPlugin.connect(name);
    },
  };
}
