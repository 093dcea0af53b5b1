import type { ReadinessCheck } from 'backstage-plugin-tofu-workspace-common';
import type { Topic } from '../../facts/createKinds';
import type { App } from '../App';

export type Outcome = Omit<ReadinessCheck, 'id' | 'title'>;

/** One line of the checklist, or one for each of its subjects. */
export interface Line extends Outcome {
  title: string;
  subject?: string;
}

/** One condition for a safe destroy. */
export interface Check {
  code: string;
  /** While any of these is not known, the check is unknown whatever it finds, and nobody may vouch for it. */
  needs: Topic[];
  /**
   * `always` is made even without a workspace, `workspace` needs one that is
   * not being deleted, and `destroy` also that deleting it destroys something.
   */
  when: 'always' | 'workspace' | 'destroy';
  /** No line means that the check does not concern the app. */
  run(app: App): Line[];
}

export function passed(evidence: string): Outcome {
  return { result: 'passed', evidence, attestable: false };
}

export function failed(evidence: string, nextStep: string): Outcome {
  return { result: 'failed', evidence, nextStep, attestable: false };
}

export function unknown(evidence: string, nextStep: string): Outcome {
  return { result: 'unknown', evidence, nextStep, attestable: false };
}

/** Only for what the portal cannot see by design: no probe is configured, or the module is remote or opaque. */
export function attestable(evidence: string, nextStep: string): Outcome {
  return { result: 'unknown', evidence, nextStep, attestable: true };
}

/** For a check that compares the app with all others. */
export const HOLDERS_UNKNOWN = unknown(
  'Not every cluster is fully read, so another app that uses it could be missed.',
  'Wait until every cluster can be read again.',
);
