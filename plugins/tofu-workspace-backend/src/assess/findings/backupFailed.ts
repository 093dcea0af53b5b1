import { lastResultOf } from './lastResultOf';
import type { Rule } from './Rule';

export const backupFailed: Rule = {
  code: 'backup-failed',
  find: app =>
    app.schedules
      .filter(schedule => lastResultOf(app, schedule)?.result === 'failed')
      .map(({ name }) => ({
        severity: 'error',
        title: `k8up reports that the last backup of ${name} failed`,
        detail: 'Whatever has changed since the last good backup is not saved.',
        fix: 'Read the log of the backup’s pod. Wrong credentials, a missing bucket and a locked repository are common causes.',
      })),
};
