import { isInUse } from '../Situation';
import type { Rule } from './Rule';

export const scheduleUnlabelled: Rule = {
  code: 'schedule-unlabelled',
  find: app =>
    app.schedules
      .filter(({ labelled }) => !labelled && isInUse(app))
      .map(({ name }) => ({
        severity: 'warning',
        title: `Schedule ${name} does not have the workspace’s label`,
        detail:
          'The workspace makes and guards buckets only for labelled Schedules, so nothing here looks after this one’s.',
        fix: `Add the label ${app.settings.workspace.scheduleLabel}, unless its bucket is managed somewhere else.`,
      })),
};
