import type { Rule } from './Rule';

export const destroysNothing: Rule = {
  code: 'destroys-nothing',
  find: app =>
    app.workspace?.orphans && !app.deletingSince
      ? [
          {
            severity: 'info',
            title: 'Deleting this workspace will keep its backups',
            detail:
              'Its policies lack Delete, so the buckets, keys, DNS records and state will stay.',
            fix: 'Go on to retire the app, or restore the Workspace’s policies if it is to stay.',
          },
        ]
      : [],
};
