import type { Rule } from './Rule';

// The app's name is not compared, since it can differ from the namespace's.
const SUFFIX = /.-[a-z\d][a-z\d-]*-[\da-f]{8}$/;

export const bucketSuffixMalformed: Rule = {
  code: 'bucket-suffix-malformed',
  find: app =>
    app.buckets
      .filter(({ bucket }) => bucket.declared && !SUFFIX.test(bucket.name))
      .map(({ bucket }) => ({
        severity: 'warning',
        title: `Bucket ${bucket.name} does not end in -<app>-<8 hex>`,
        detail:
          'The suffix is what keeps the name apart from those of other apps and clusters.',
        fix: 'If the bucket holds no backups yet, correct the suffix. Otherwise leave it: a new name means a new, empty bucket.',
      })),
};
