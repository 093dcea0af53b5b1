import { shouldExist } from '../resources/confirmation';
import type { Rule } from './Rule';

export const bucketMissing: Rule = {
  code: 'bucket-missing',
  find: app =>
    app.buckets
      .filter(
        ({ bucket }) => bucket.confirmed === false && shouldExist(app, bucket),
      )
      .map(({ bucket }) => ({
        severity: 'error',
        title: `Bucket ${bucket.name} is not in its store`,
        detail:
          'The Workspace is in sync, but the store knows no such bucket. If it was deleted, OpenTofu will make a new, empty one.',
        fix: 'Find out whether it was deleted. If it exists, ask the platform team to check the probe’s endpoint and account.',
      })),
};
