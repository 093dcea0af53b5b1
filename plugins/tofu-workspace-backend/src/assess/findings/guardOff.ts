import { listOf } from '../wording';
import type { Rule } from './Rule';

export const guardOff: Rule = {
  code: 'guard-off',
  find(app) {
    const lifted = app.composite?.retainBuckets === false;
    const exposed = app.buckets
      .filter(
        ({ bucket }) =>
          (lifted || bucket.guard === 'off') &&
          bucket.schedules.some(({ cron }) => cron),
      )
      .map(({ bucket }) => bucket.name);
    return exposed.length > 0 && !app.deletingSince
      ? [
          {
            severity: 'warning',
            title: `The guard is off for ${listOf(exposed)} while backups run`,
            detail:
              'A careless prune or a removed Schedule would make OpenTofu try to delete the bucket.',
            fix: `Set ${app.settings.workspace.fields.retainBuckets} back to true in Git. To retire the app, use the prepare pull request, which also stops the backups.`,
          },
        ]
      : [];
  },
};
