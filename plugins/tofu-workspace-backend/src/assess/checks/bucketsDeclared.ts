import type { App } from '../App';
import { areDeclarationsComplete } from '../resources/listBuckets';
import { hasBuckets } from '../resources/writers';
import { listOf } from '../wording';
import { failed, passed, unknown, type Check, type Outcome } from './Check';

function outcomeOf(app: App): Outcome {
  const lacking = (evidence: 'declared' | 'composed'): string =>
    listOf(
      app.buckets.flatMap(({ bucket }) =>
        bucket[evidence] === false ? bucket.name : [],
      ),
    );
  if (lacking('declared')) {
    return failed(
      `No labelled Schedule declares ${lacking('declared')}.`,
      'Put the Schedule back, with its label and bucket name.',
    );
  }
  if (lacking('composed')) {
    return failed(
      `The module does not have ${lacking('composed')} yet.`,
      'Wait for Crossplane to compose the Workspace again.',
    );
  }
  return areDeclarationsComplete(app)
    ? passed('Each bucket has its labelled Schedule.')
    : unknown(
        'A labelled Schedule names no bucket, so its backups go somewhere that the portal cannot see.',
        'Name the bucket in the Schedule’s backend.',
      );
}

export const bucketsDeclared: Check = {
  code: 'buckets-declared',
  needs: ['schedules', 'workspaces'],
  when: 'destroy',
  run: app =>
    hasBuckets(app)
      ? [
          {
            title: 'The Schedules and the module name the same buckets',
            ...outcomeOf(app),
          },
        ]
      : [],
};
