import { emptyCommands } from '../commands';
import { keepEverything, type Cause } from './Cause';

export const bucketNotEmpty: Cause = {
  code: 'deletion-bucket-not-empty',
  diagnose(app, { failure }) {
    // Backblaze tests the key before it looks inside, so its refusal can hide a full bucket.
    const hidden =
      failure === 'bucket-delete-refused' &&
      app.buckets.some(({ bucket }) => bucket.empty === false);
    if (failure !== 'bucket-not-empty' && !hidden) {
      return undefined;
    }
    const suspects = app.buckets.filter(
      ({ bucket }) =>
        bucket.composed !== false &&
        bucket.confirmed !== false &&
        bucket.empty !== true,
    );
    return {
      stuck: true,
      summary: 'A bucket still holds data, so OpenTofu cannot delete it.',
      cause:
        'The rest may already be gone, the DNS records and the Backblaze key included.',
      waysOut: [
        ...keepEverything(app),
        {
          title: 'Or empty the bucket',
          text: 'Stop the backups, then remove every version, delete marker and unfinished upload. The backups are lost for good. The provider tries again by itself. A bucket that is still written to, or that something else uses, gets no command.',
          commands: suspects.flatMap(owned => emptyCommands(app, owned)),
        },
      ],
    };
  },
};
