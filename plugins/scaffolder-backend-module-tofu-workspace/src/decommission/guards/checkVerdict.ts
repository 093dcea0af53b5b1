import { ConflictError, InputError } from '@backstage/errors';
import type { ReadinessCheck } from 'backstage-plugin-tofu-workspace-common';
import type { StageRequest } from '../StageRequest';

function isAttestable(check: ReadinessCheck): boolean {
  return check.result === 'unknown' && check.attestable;
}

function list(checks: ReadinessCheck[]): string {
  return checks
    .map(({ id, result, evidence, nextStep = '' }) =>
      `\n- ${id} (${result}): ${evidence} ${nextStep}`.trimEnd(),
    )
    .join('');
}

/** Goes by the checks themselves, so that one fault in the backend cannot offer a destroy. */
function checkReadiness({ report, attest }: StageRequest): void {
  const { checks } = report.decommission;
  if (checks.length === 0) {
    throw new ConflictError(
      'Cannot destroy: the backend made no checks, so nothing is known.',
    );
  }
  const open = checks.filter(({ result }) => result !== 'passed');
  const blocking = open.filter(check => !isAttestable(check));
  if (blocking.length > 0) {
    throw new ConflictError(
      `Cannot destroy: these checks have not passed, and nobody can vouch for them.${list(blocking)}`,
    );
  }
  const stray = attest.find(id => !open.some(check => check.id === id));
  if (stray !== undefined) {
    const exists = checks.some(check => check.id === stray);
    throw new InputError(
      `Take "${stray}" out of attest: ${exists ? 'the portal made that check itself' : 'there is no such check'}.`,
    );
  }
  const unvouched = open.filter(({ id }) => !attest.includes(id));
  if (unvouched.length > 0) {
    throw new ConflictError(
      `Cannot destroy: the portal cannot make these checks. Make them yourself, then name each in attest.${list(unvouched)}`,
    );
  }
}

/** Refuses a stage that the cluster does not allow. */
export function checkVerdict(request: StageRequest): void {
  const { stage, attest, report } = request;
  const { stages, checks } = report.decommission;
  if (stage !== 'destroy' && attest.length > 0) {
    throw new InputError(
      `Only destroy takes attestations. Leave attest empty for ${stage}.`,
    );
  }
  if (!stages[stage].offered) {
    const open = checks.filter(({ result }) => result !== 'passed');
    throw new ConflictError(
      `Cannot ${stage}: ${stages[stage].reason}${stage === 'destroy' ? list(open) : ''}`,
    );
  }
  if (stage === 'destroy') {
    checkReadiness(request);
  }
  if (stage === 'remove' && report.status !== 'absent') {
    throw new ConflictError(
      `Cannot remove: the workspace is ${report.status}, not gone. Deleting its namespace now could hang for ever.`,
    );
  }
}
