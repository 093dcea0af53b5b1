import type { AppRef, Command } from './app';

/**
 * The pull requests that retire an app, and the one that undoes `prepare`.
 * @public
 */
export type DecommissionStage = 'prepare' | 'destroy' | 'remove' | 'cancel';

/**
 * How far the cluster shows a decommission to have come, in order.
 * @public
 */
export const DECOMMISSION_PHASES = [
  'active',
  'prepared',
  'destroying',
  'no-workspace',
  'unknown',
] as const;

/**
 * One of {@link DECOMMISSION_PHASES}.
 * @public
 */
export type DecommissionPhase = (typeof DECOMMISSION_PHASES)[number];

/**
 * One line of the readiness checklist. Its text never names another app.
 * @public
 */
export interface ReadinessCheck {
  /** Stable; the name by which a person vouches, such as `bucket-empty:<bucket>`. */
  id: string;
  title: string;
  result: 'passed' | 'failed' | 'unknown';
  evidence: string;
  /** The time of the evidence. */
  asOf?: string;
  nextStep?: string;
  commands?: Command[];
  /** True only for an unknown check that the portal cannot make by design. */
  attestable: boolean;
  /** The other apps involved, limited to those that the viewer may see. */
  related?: AppRef[];
}

/**
 * Something outside the cluster that a decommission affects.
 * @public
 */
export interface ExternalResource {
  type: 'bucket' | 'key' | 'dns-record' | 'module' | 'state' | 'other';
  name: string;
  note?: string;
}

/**
 * What a person can do, with the commands for it.
 * @public
 */
export interface Advice {
  title: string;
  text: string;
  commands: Command[];
}

/**
 * Whether the app can be retired, and the next step.
 * @public
 */
export interface Decommission {
  /** `blocked` when any check failed, else `unknown` when any could not be made. */
  verdict: 'ready' | 'blocked' | 'unknown';
  phase: DecommissionPhase;
  nextStage?: 'prepare' | 'destroy' | 'remove';
  /**
   * Whether the cluster allows each stage, and why not. `destroy` is also
   * offered when every unknown check is attestable; each must then be vouched for.
   */
  stages: Record<DecommissionStage, { offered: boolean; reason: string }>;
  checks: ReadinessCheck[];
  /** True when the Workspace's policies lack `Delete`, so that nothing is destroyed. */
  keepsBackups: boolean;
  /** How to retire the app but keep its backups, where that is still open. */
  keepBackupsAdvice?: Advice;
  /** What the destroy will remove. */
  removes: ExternalResource[];
  /** What stays behind, for a person to keep or remove. */
  leaves: ExternalResource[];
}

/**
 * A deletion under way.
 * @public
 */
export interface Deletion {
  since: string;
  /** Stable, in kebab case. */
  code: string;
  /** Why it has not finished. */
  cause: string;
  /** What the Workspace's module still names. These may or may not still exist. */
  atStake: ExternalResource[];
  waysOut: Advice[];
}
