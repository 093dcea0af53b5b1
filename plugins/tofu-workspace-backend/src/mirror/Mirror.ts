import type { ClusterStatus } from 'backstage-plugin-tofu-workspace-common';
import type { ClusterView, FactChange } from '../facts/ClusterView';

/** Called once the view shows what happened. */
export interface MirrorListener {
  factChanged(view: ClusterView, change: FactChange): void;
  /** A kind changed its state, or the cluster was added or removed. */
  stateChanged(cluster: string): void;
}

/** A live copy of every cluster. */
export interface Mirror {
  start(listener: MirrorListener): void;
  stop(): Promise<void>;
  /** False until the list of clusters has been read once. */
  clustersKnown(): boolean;
  views(): ClusterView[];
  view(cluster: string): ClusterView | undefined;
  statuses(): ClusterStatus[];
  /**
   * A view in which an app's objects were read from the API server just now,
   * since a watch can be silently behind: the Namespace, and every object in it.
   *
   * `rehearse` should do the lookups that the caller is about to do. Whatever
   * they find elsewhere, such as a cluster-scoped Workspace or a Flux
   * Kustomization, is read anew too, unless one lookup finds more than 20. An
   * object elsewhere that the mirror has not seen yet stays unseen.
   *
   * A kind is live in the view only if it is live in the mirror and these reads
   * worked. The mirror is not changed. No fault of the cluster makes it reject.
   */
  readNow(
    cluster: string,
    namespace: string,
    rehearse?: (view: ClusterView) => void,
  ): Promise<ClusterView>;
}
