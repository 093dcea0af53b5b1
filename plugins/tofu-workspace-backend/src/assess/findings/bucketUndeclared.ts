import { isInUse } from '../Situation';
import type { Rule } from './Rule';

export const bucketUndeclared: Rule = {
  code: 'bucket-undeclared',
  find: app =>
    app.buckets
      .filter(
        ({ bucket }) =>
          bucket.composed && bucket.declared === false && isInUse(app),
      )
      .map(({ bucket }) => ({
        severity: 'error',
        title: `No Schedule declares bucket ${bucket.name} any more`,
        detail:
          'The module still has it. When Crossplane next composes the Workspace, OpenTofu will try to delete the bucket, and the guard may not stop it.',
        fix: 'Put the Schedule back now, with its label and bucket name.',
      })),
};
