import { keepEverything, type Cause } from './Cause';

export const running: Cause = {
  code: 'deletion-running',
  diagnose: app => ({
    stuck: false,
    summary: 'The workspace is being deleted.',
    cause: app.workspace?.orphans
      ? 'Its management policies lack Delete, so nothing outside the cluster is removed.'
      : 'OpenTofu is removing what it owns, which usually takes a few minutes. Reverting the change in Git does not stop it.',
    // With the guard on, this deletion was not prepared and will fail.
    waysOut: app.buckets.some(({ bucket }) => bucket.guard === 'on')
      ? keepEverything(app)
      : [],
  }),
};
