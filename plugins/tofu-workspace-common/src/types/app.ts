import type { Decommission, Deletion } from './decommission';
import type { Freshness } from './freshness';
import type {
  Bucket,
  Claim,
  DnsRecord,
  ModuleCall,
  Output,
  StateLocation,
} from './resources';

/**
 * An app is a cluster and a namespace.
 * @public
 */
export interface AppRef {
  cluster: string;
  namespace: string;
}

/**
 * Every status, worst first.
 * @public
 */
export const APP_STATUSES = [
  'stuck',
  'failing',
  'unknown',
  'paused',
  'deleting',
  'progressing',
  'ready',
  'absent',
] as const;

/**
 * `absent` means that a live view shows neither a TofuWorkspace nor a
 * Workspace. `stuck` means that a deletion is failing or overdue.
 * @public
 */
export type AppStatus = (typeof APP_STATUSES)[number];

/**
 * How urgently someone has to act.
 * @public
 */
export type Severity = 'info' | 'warning' | 'error';

/**
 * A shell command for a person to run. The portal never runs it.
 * @public
 */
export interface Command {
  description: string;
  /** Safely quoted for a POSIX shell. */
  command: string;
}

/**
 * Something that is wrong or worth knowing. Its text never names another app.
 * @public
 */
export interface Finding {
  /** Stable, in kebab case. */
  code: string;
  severity: Severity;
  /** What happened, in one line. */
  title: string;
  /** Why it matters. */
  detail: string;
  /** What to do next. */
  fix: string;
  /** The other apps involved, limited to those that the viewer may see. */
  related?: AppRef[];
}

/**
 * A failure of the Workspace or its composite, explained.
 * @public
 */
export interface WorkspaceError {
  /** Stable, in kebab case; `unrecognised` when the text matches nothing known. */
  code: string;
  summary: string;
  cause: string;
  nextStep: string;
  /** The decoded message, without quoted source lines and secrets. */
  text: string;
}

/**
 * A condition of a Kubernetes object, without its message.
 * @public
 */
export interface Condition {
  type: string;
  status: string;
  reason?: string;
  since?: string;
}

/**
 * The TofuWorkspace or its Workspace.
 * @public
 */
export interface ObjectSummary {
  apiVersion: string;
  kind: string;
  name: string;
  conditions: Condition[];
  deletingSince?: string;
}

/**
 * The Flux Kustomization that applies the app.
 * @public
 */
export interface FluxSummary {
  name: string;
  namespace: string;
  /** Its `spec.path`, where the Kustomization could be read. */
  path?: string;
}

/**
 * A catalog entity that names an app.
 * @public
 */
export interface EntitySummary {
  ref: string;
  owners: string[];
}

/**
 * Everything known about one app. All times are RFC 3339.
 * @public
 */
export interface AppReport extends AppRef {
  status: AppStatus;
  /** One sentence on why, naming the object that is awaited or at fault. */
  statusReason: string;
  assessedAt: string;
  freshness: Freshness;
  /** Absent when Namespaces cannot be read. */
  namespaceExists?: boolean;
  /** The repository environment that this cluster stands for, where only one does. */
  environment?: string;
  /** The entities that name this app, limited to those that the viewer may see. */
  entities: EntitySummary[];
  composite?: ObjectSummary;
  workspace?: ObjectSummary;
  flux?: FluxSummary;
  error?: WorkspaceError;
  /** Whether the lists below can be trusted to name everything. When false, empty does not mean none. */
  complete: { buckets: boolean; dnsRecords: boolean };
  buckets: Bucket[];
  dnsRecords: DnsRecord[];
  state?: StateLocation;
  modules: ModuleCall[];
  outputs: Output[];
  claims: Claim[];
  /** Worst first. */
  findings: Finding[];
  decommission: Decommission;
  /** Present while the workspace or its namespace is being deleted. */
  deletion?: Deletion;
}
