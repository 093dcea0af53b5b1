import type { ClusterView, KindDefinition } from '../facts/ClusterView';

/** A cluster that an entity names but the portal does not know: nothing in it can be read. */
export function unconfiguredView(
  cluster: string,
  kinds: KindDefinition[],
): ClusterView {
  return {
    cluster,
    status: kindId => {
      const definition = kinds.find(({ id }) => id === kindId);
      return {
        kind: definition?.kind ?? kindId,
        group: definition?.group ?? '',
        plural: definition?.plural ?? kindId,
        state: 'stale',
        message: `The portal reads no cluster named "${cluster}". Correct the entity's annotation, or add the cluster to the portal's config.`,
      };
    },
    lookup: () => [],
    all: () => [],
  };
}
