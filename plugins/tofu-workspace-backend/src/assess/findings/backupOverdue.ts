import { isOlderThan } from '../Situation';
import { lastResultOf } from './lastResultOf';
import type { Rule } from './Rule';

export const backupOverdue: Rule = {
  code: 'backup-overdue',
  needs: ['schedules', 'backups'],
  find: app =>
    app.schedules
      .filter(
        schedule =>
          schedule.gapMinutes !== undefined &&
          isOlderThan(
            app,
            lastResultOf(app, schedule)?.at ?? schedule.changedAt,
            schedule.gapMinutes + app.settings.limits.backupGraceMinutes,
          ),
      )
      .map(({ name, cron }) => ({
        severity: 'error',
        title: `A backup of ${name} is overdue`,
        detail: `It should run ${cron}, but k8up shows none that finished in that time.`,
        fix: 'Look for a backup that hangs. If none was started, ask the platform team whether k8up is running.',
      })),
};
