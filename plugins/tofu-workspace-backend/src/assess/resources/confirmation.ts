import type { Evidence } from 'backstage-plugin-tofu-workspace-common';
import type { ProbeResult } from '../../facts/ProbeResults';
import { isRecent, type Situation } from '../Situation';

/** What a probe's last answer says about whether a resource exists. */
export function confirmationOf(
  situation: Situation,
  probe: ProbeResult<object>,
): Evidence {
  switch (probe.state) {
    case 'unconfigured':
      return {
        probeNote: 'No probe is configured for it, so the portal cannot look.',
      };
    case 'pending':
      return { probeNote: 'Its provider has not answered yet.' };
    case 'failed':
      return {
        probedAt: probe.at,
        probeNote: `Its provider could not be asked: ${probe.message}`,
      };
    default:
      if (
        !isRecent(situation, probe.at, situation.settings.limits.probeMinutes)
      ) {
        return {
          probedAt: probe.at,
          probeNote: 'Its provider’s last answer is too old to count.',
        };
      }
      return probe.state === 'found'
        ? { confirmed: true, probedAt: probe.at }
        : {
            confirmed: false,
            probedAt: probe.at,
            probeNote: 'Its provider says that it does not exist.',
          };
  }
}

/** Whether the provider was asked after the present module had been applied, so that it should agree with it. */
export function shouldExist(
  { workspace, deletingSince }: Situation,
  { composed, probedAt }: Evidence,
): boolean {
  return Boolean(
    composed &&
    probedAt &&
    !deletingSince &&
    workspace?.synced &&
    workspace.observed !== false &&
    !(
      workspace.changedAt &&
      Date.parse(probedAt) < Date.parse(workspace.changedAt)
    ),
  );
}
