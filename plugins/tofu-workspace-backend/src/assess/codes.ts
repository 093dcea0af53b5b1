import { FAILURE_KINDS } from '../failures/failureKinds';
import { CHECKS } from './checks/runChecks';
import { CAUSES } from './deletion/diagnose';
import { RULES } from './findings/runRules';

function codesOf(entries: readonly { code: string }[]): string[] {
  return entries.map(({ code }) => code);
}

/** Every code that an assessment can give. Each is an anchor in docs/statuses.md. */
export const CODES = {
  findings: codesOf(RULES),
  errors: codesOf(FAILURE_KINDS),
  /** A check's id is its code, followed by a colon and its subject where it has one. */
  checks: codesOf(CHECKS),
  deletions: codesOf(CAUSES),
};
