import type {
  AppRef,
  AppReport,
  Claim,
} from 'backstage-plugin-tofu-workspace-common';
import type {
  ClusterView,
  FactChange,
  KindDefinition,
} from '../facts/ClusterView';
import type { ProbeResults } from '../facts/ProbeResults';

/** What an assessment needs to know beyond the app's own namespace. */
export interface Surroundings {
  now: Date;
  probes: ProbeResults;
  /** The other apps, in any cluster, whose {@link Assessor.holdings} include the key. */
  otherHolders(key: string): AppRef[];
  /** Whether this app or any other holds the key. Cheap for keys that thousands hold. */
  isHeld(key: string): boolean;
  /** False while any cluster is not fully read, so that holders may be missing. */
  holdersComplete: boolean;
  /** Whether entities with different owners name the namespace. Undefined while the catalog is unread. */
  ownersConflict?: boolean;
}

/** A report before the catalog's part and the viewer's limits are applied. */
export type Assessment = Omit<AppReport, 'entities' | 'environment'>;

/** Turns mirrored facts into reports. No method does I/O or reads the clock. */
export interface Assessor {
  kinds: KindDefinition[];
  /** The namespaces whose reports a change can affect. The view already shows the change. */
  affectedBy(view: ClusterView, change: FactChange): string[];
  /** Whether the namespace has a workspace, or anything that wants one or that we show. */
  isApp(view: ClusterView, namespace: string): boolean;
  /** Undefined when no such Namespace is known; else the entity refs that it names back. */
  namespace(
    view: ClusterView,
    namespace: string,
  ): { entityRefs: string[] } | undefined;
  /** Keys for what the app claims outside the cluster: buckets, hostnames, state. */
  holdings(view: ClusterView, namespace: string): string[];
  assess(
    view: ClusterView,
    namespace: string,
    surroundings: Surroundings,
  ): Assessment;
  /** The configured composites that belong to no namespace. */
  clusterClaims(view: ClusterView): Claim[];
}
