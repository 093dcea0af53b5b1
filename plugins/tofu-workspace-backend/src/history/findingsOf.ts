import type { Finding } from 'backstage-plugin-tofu-workspace-common';
import { describeState, STATE_MOVE_DAYS } from './followState';
import { sameResource } from './resources';
import type { AppMemory, Resource } from './stored';

/** The findings are worded when read, so that a new release can word them better. */
export function findingsOf(
  memory: AppMemory,
  leftovers: Resource[],
): Finding[] {
  const findings = memory.suffixChanges
    .filter(({ from }) => leftovers.some(each => sameResource(each, from)))
    .map<Finding>(({ from, to }) => ({
      code: 'bucket-suffix-changed',
      severity: 'error',
      title: `Bucket ${from.name} was replaced by ${to}`,
      detail:
        'A bucket with a new suffix starts empty. The earlier backups are not in it, and the workspace tries to delete the bucket that holds them.',
      fix: `Restore the old suffix in the app's bucket name transformer. If the change was intended, copy what you need from ${from.name}, then delete that bucket or dismiss its leftover.`,
    }));
  if (memory.stateMove && memory.state) {
    findings.push({
      code: 'state-moved',
      severity: memory.status === 'ready' ? 'warning' : 'error',
      title: 'The OpenTofu state moved',
      detail: `It was at ${describeState(memory.stateMove.from)} and is now read from ${describeState(memory.state)}. Unless it was copied, OpenTofu has forgotten the app's buckets and records, and tries to create them again.`,
      fix: `Restore the old location, or copy the state object to the new one. After an intended move this clears by itself, once ${STATE_MOVE_DAYS} days have passed and the app is ready.`,
    });
  }
  return findings;
}
