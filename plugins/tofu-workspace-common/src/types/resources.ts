import type { AppRef } from './app';

/**
 * How far a resource is known to exist. A Schedule or route declares it, the
 * Workspace's module composes it, and only its provider's API confirms it.
 * `undefined` is unknown.
 * @public
 */
export interface Evidence {
  declared?: boolean;
  composed?: boolean;
  confirmed?: boolean;
  /** When the provider's API answered. */
  probedAt?: string;
  /** Why `confirmed` is unknown or false. */
  probeNote?: string;
}

/**
 * A backup run, as k8up reports it. k8up's word is no verification.
 * @public
 */
export interface BackupRun {
  result: 'running' | 'succeeded' | 'nothing-to-back-up' | 'failed';
  at: string;
}

/**
 * A k8up Schedule that writes to a bucket.
 * @public
 */
export interface BucketSchedule {
  name: string;
  /** The backup job's cron expression. Absent when it has no backup job. */
  cron?: string;
  lastBackup?: BackupRun;
}

/**
 * A backup bucket.
 * @public
 */
export interface Bucket extends Evidence {
  name: string;
  store: 'hetzner' | 'backblaze' | 's3';
  endpoint?: string;
  /** `prevent_destroy` in the Workspace's module. */
  guard: 'on' | 'off' | 'unknown';
  /** The name of the application key scoped to this bucket. */
  scopedKey?: string;
  schedules: BucketSchedule[];
  /** From the probe, counting versions, delete markers and unfinished uploads. */
  empty?: boolean;
}

/**
 * A DNS record.
 * @public
 */
export interface DnsRecord extends Evidence {
  name: string;
  type?: string;
  targets: string[];
  zoneId?: string;
  /** The HTTPRoutes that declare it. */
  routes: string[];
  /** The Workspace output that lists it, for records made by a module. */
  output?: string;
}

/**
 * Where the OpenTofu state is kept. What cannot be resolved is absent.
 * @public
 */
export interface StateLocation {
  /** Such as `s3`, or `local` when there is no remote backend. */
  backend?: string;
  endpoint?: string;
  bucket?: string;
  prefix?: string;
  workspace?: string;
  key?: string;
  /** The object's full key in the bucket. */
  path?: string;
  encrypted?: boolean;
}

/**
 * An OpenTofu module that the workspace calls.
 * @public
 */
export interface ModuleCall {
  name: string;
  /** Without credentials and without its `ref`. */
  source?: string;
  /** The `version` argument or the Git `ref`. */
  version?: string;
}

/**
 * A non-sensitive output of the workspace.
 * @public
 */
export interface Output {
  name: string;
  /** The value as text, cut when long. */
  value: string;
}

/**
 * A further Crossplane composite or claim that the config names.
 * @public
 */
export interface Claim {
  cluster: string;
  kind: string;
  name: string;
  /** Absent for a cluster-scoped composite that no claim owns. */
  namespace?: string;
  status: 'ready' | 'progressing' | 'failing' | 'deleting' | 'unknown';
  /** The pools it refers to. `found` is absent when their kind cannot be read. */
  uses: { kind: string; name: string; found?: boolean }[];
  /** What refers to it, limited to what the viewer may see. */
  consumers: (Partial<AppRef> & { kind: string; name: string })[];
}
