import type { Rule } from './Rule';

export const compositeMissing: Rule = {
  code: 'composite-missing',
  needs: ['composites'],
  find: app =>
    app.workspace && !app.composite && !app.deletingSince
      ? [
          {
            severity: 'warning',
            title: `No ${app.settings.workspace.kind} owns the Workspace`,
            detail:
              'Changes to Schedules and routes do not reach it. If its owner was just deleted, it will be deleted next.',
            fix: 'Ask the platform team where the Workspace comes from.',
          },
        ]
      : [],
};
