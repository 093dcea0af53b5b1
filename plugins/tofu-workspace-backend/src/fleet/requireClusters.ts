import { ServiceUnavailableError } from '@backstage/errors';
import type { Mirror } from '../mirror/Mirror';

/** Without any cluster, "no such app" would be a guess. */
export function requireClusters(mirror: Mirror): void {
  if (!mirror.clustersKnown()) {
    throw new ServiceUnavailableError(
      'The list of clusters has not been read yet. If this lasts, check that the Kubernetes backend plugin is installed, or list the clusters under tofuWorkspace.clusters.',
    );
  }
  if (mirror.views().length === 0) {
    throw new ServiceUnavailableError(
      "No cluster is configured. Add one under kubernetes or tofuWorkspace.clusters in the portal's config.",
    );
  }
}
