import { isAbsent } from '../Situation';
import type { Rule } from './Rule';

export const workspaceMissing: Rule = {
  code: 'workspace-missing',
  find: app =>
    isAbsent(app) &&
    !app.deletingSince &&
    app.schedules.some(({ labelled, hasJobs }) => labelled && hasJobs)
      ? [
          {
            severity: 'warning',
            title: 'Backups are scheduled, but the app has no workspace',
            detail:
              'A labelled Schedule expects a workspace to make its bucket and key. Without one, its backups are likely to fail.',
            fix: 'Add a workspace to the app. If the app is being retired, finish by removing it.',
          },
        ]
      : [],
};
