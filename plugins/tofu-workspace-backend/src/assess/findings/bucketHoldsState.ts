import type { Rule } from './Rule';

export const bucketHoldsState: Rule = {
  code: 'bucket-holds-state',
  find: app =>
    app.buckets
      .filter(({ holdsState }) => holdsState)
      .map(({ bucket }) => ({
        severity: 'error',
        title: `Bucket ${bucket.name} also holds OpenTofu state`,
        detail:
          'Emptying or deleting it would lose the record of what workspaces own.',
        fix: 'Ask the platform team to help move the backups to a bucket of their own.',
      })),
};
