/**
 * What the backend knows about one kind of object in one cluster.
 * @public
 */
export type KindState =
  'syncing' | 'live' | 'stale' | 'forbidden' | 'not-installed';

/**
 * The state of one watched kind.
 * @public
 */
export interface KindStatus {
  kind: string;
  /** Empty for the core group. */
  group: string;
  plural: string;
  state: KindState;
  /** When the data was last known to be current. Absent if it was never read. */
  asOf?: string;
  /** Why the kind is not live. */
  message?: string;
}

/**
 * How current the evidence behind a report is.
 * @public
 */
export interface Freshness {
  /** True when every kind that the report rests on is live or not installed. */
  live: boolean;
  /** The time of the oldest evidence. Absent if nothing was ever read. */
  asOf?: string;
  /** The kinds that are syncing, stale or forbidden. */
  problems: KindStatus[];
}

/**
 * One cluster's state and freshness, by kind.
 * @public
 */
export interface ClusterStatus {
  name: string;
  /** `degraded` means that some kinds are live and others are not. */
  state: 'syncing' | 'live' | 'degraded' | 'unreachable';
  message?: string;
  kinds: KindStatus[];
}
