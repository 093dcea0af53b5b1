import { deleteBackblazeCommands } from '../commands';
import { keepEverything, type Cause } from './Cause';

export const awaitsBucketRemoval: Cause = {
  code: 'deletion-awaits-bucket-removal',
  diagnose: (app, { failure }) =>
    failure === 'bucket-delete-refused'
      ? {
          stuck: false,
          summary:
            'Waiting for a person to delete the emptied Backblaze bucket.',
          cause:
            'This is an expected step: the cluster’s Backblaze key may not delete buckets.',
          waysOut: [
            {
              title: 'Delete the bucket at Backblaze',
              text: 'Use Backblaze’s web console, or a key that may delete buckets. The provider notices on its next try, and the deletion finishes.',
              commands: app.buckets
                .filter(
                  ({ bucket }) =>
                    bucket.store === 'backblaze' && bucket.composed !== false,
                )
                .flatMap(owned => deleteBackblazeCommands(app, owned)),
            },
            ...keepEverything(app).map(advice => ({
              ...advice,
              title: 'Or leave the bucket and let the deletion finish',
            })),
          ],
        }
      : undefined,
};
