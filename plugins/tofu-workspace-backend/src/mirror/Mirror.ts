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
   * A view in which the namespace's own objects were read from the API server
   * just now, since a watch can be silently behind. A kind that could not be
   * read is not live in it. Never rejects for a known cluster.
   */
  readNow(cluster: string, namespace: string): Promise<ClusterView>;
}
