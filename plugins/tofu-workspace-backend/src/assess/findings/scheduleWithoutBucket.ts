import type { Rule } from './Rule';

export const scheduleWithoutBucket: Rule = {
  code: 'schedule-without-bucket',
  find: app =>
    app.schedules
      .filter(
        ({ labelled, bucket, malformed }) => labelled && !bucket && !malformed,
      )
      .map(({ name }) => ({
        severity: 'error',
        title: `Schedule ${name} names no bucket`,
        detail: 'It has the workspace’s label, but no name to give a bucket.',
        fix: 'Set spec.backend.s3.bucket in the Schedule.',
      })),
};
