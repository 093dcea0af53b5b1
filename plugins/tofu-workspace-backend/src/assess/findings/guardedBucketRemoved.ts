import type { Rule } from './Rule';

export const guardedBucketRemoved: Rule = {
  code: 'guarded-bucket-removed',
  find(app) {
    // On a shared state, the same error is about the other workspace's buckets.
    const sharesState = app.stateSharedWith.length > 0;
    return app.workspace?.failure?.code === 'destroy-guarded' &&
      !app.deletingSince &&
      !sharesState
      ? [
          {
            severity: 'error',
            title: 'A guarded bucket was taken out of the module',
            detail:
              'A Schedule was removed, lost its label or names another bucket. The guard has kept the old bucket and its backups, but it blocks every other change to the workspace too.',
            fix: 'Put the Schedule back as it was. To give up that one bucket, empty it and delete it at its store: the next run then passes, with the guard still on.',
          },
        ]
      : [];
  },
};
