import { lastResultOf } from './lastResultOf';
import type { Rule } from './Rule';

export const backupEmpty: Rule = {
  code: 'backup-empty',
  find: app =>
    app.schedules
      .filter(
        schedule =>
          lastResultOf(app, schedule)?.result === 'nothing-to-back-up',
      )
      .map(({ name }) => ({
        severity: 'warning',
        title: `k8up found nothing for ${name} to back up`,
        detail: 'It reports success, but saved nothing.',
        fix: 'Check that the app’s volumes are not excluded from backups. If the app keeps no data, it needs no Schedule.',
      })),
};
