import type { BackupRun } from 'backstage-plugin-tofu-workspace-common';
import type { ScheduleFact } from '../../facts/kinds/k8up';
import type { App } from '../App';
import { runsOf } from '../resources/listBuckets';

/** A Schedule's last finished backup. None once its backups were stopped, when it no longer matters. */
export function lastResultOf(
  app: App,
  schedule: ScheduleFact,
): BackupRun | undefined {
  return schedule.cron
    ? runsOf(app.backups, schedule).find(run => run.result !== 'running')
    : undefined;
}
