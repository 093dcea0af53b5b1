import { kinds } from '../kubernetes/kinds';
import { condition } from './conditions';
import type { Pass } from './Pass';

const JOB_TYPES = ['backup', 'check', 'prune', 'archive', 'restore'];
const RANDOM_TIMES: Record<string, string> = {
  '@hourly-random': '17 * * * *',
  '@daily-random': '17 2 * * *',
  '@weekly-random': '43 4 * * 0',
};

/** Accepts Schedules as k8up does. It runs no job. */
export async function k8up(pass: Pass): Promise<void> {
  for (const schedule of await pass.list(kinds.schedule)) {
    const alive = !schedule.metadata.deletionTimestamp;
    await pass.setFinalizer(schedule, 'k8up.io/schedule', alive);
    if (!alive) continue;
    const generated = JOB_TYPES.map(jobType => ({
      jobType,
      generatedSchedule: RANDOM_TIMES[schedule.spec?.[jobType]?.schedule],
    })).filter(each => each.generatedSchedule);
    await pass.setStatus(
      schedule,
      [condition('Ready', true, 'Ready', 'The resource is ready')],
      { effectiveSchedules: generated.length > 0 ? generated : null },
    );
  }
}
