import type { App } from '../App';
import { isInUse } from '../Situation';
import type { Rule } from './Rule';

// Stopped backups are the point of a decommission.
function expectsBackups(app: App): boolean {
  return (
    isInUse(app) &&
    app.composite?.retainBuckets === true &&
    !app.workspace?.orphans
  );
}

export const backupNotScheduled: Rule = {
  code: 'backup-not-scheduled',
  find: app =>
    app.schedules
      .filter(
        ({ labelled, cron, malformed, bucket }) =>
          labelled &&
          !malformed &&
          !cron &&
          expectsBackups(app) &&
          !app.schedules.some(other => other.cron && other.bucket === bucket),
      )
      .map(({ name }) => ({
        severity: 'warning',
        title: `Schedule ${name} has no backup job`,
        detail:
          'Its bucket is guarded as if the app were in use, but nothing is saved to it.',
        fix: 'Give the Schedule a backup job, unless backups were stopped on purpose.',
      })),
};
