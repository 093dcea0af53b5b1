import type { Rule } from './Rule';

export const bucketShared: Rule = {
  code: 'bucket-shared',
  find: app =>
    app.buckets
      .filter(({ sharedWith }) => sharedWith.length > 0)
      .map(({ bucket, sharedWith }) => ({
        severity: 'error',
        title: `Another app also uses bucket ${bucket.name}`,
        detail:
          'Only one workspace can own a bucket, and retiring either app would endanger the other’s backups. A copied suffix is the usual cause.',
        fix: 'Give the app that came second a suffix of its own.',
        related: sharedWith,
      })),
};
