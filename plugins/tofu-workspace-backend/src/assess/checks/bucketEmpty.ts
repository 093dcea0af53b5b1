import type { App } from '../App';
import { emptyCommands } from '../commands';
import type { OwnedBucket } from '../resources/listBuckets';
import { isRecent } from '../Situation';
import {
  attestable,
  failed,
  passed,
  unknown,
  type Check,
  type Outcome,
} from './Check';

const ASK_AGAIN =
  'The portal asks again while this page is open, and before it opens a pull request.';

function outcomeOf(
  app: App,
  { bucket, probe }: OwnedBucket,
  emptyIt: string,
): Outcome {
  if (probe.state === 'unconfigured') {
    return attestable(
      'No probe is configured for its store, so the portal cannot look inside.',
      `${emptyIt} Then vouch for it.`,
    );
  }
  if (bucket.confirmed === false) {
    return unknown(
      'The store has no bucket of this name. It may have been deleted, or the probe may be looking in the wrong place.',
      'OpenTofu recreates a deleted bucket on its next run. If it stays away, ask the platform team to check the probe.',
    );
  }
  if (bucket.empty === false) {
    return failed('It holds data.', emptyIt);
  }
  if (probe.state !== 'found' || !bucket.empty) {
    return unknown(bucket.probeNote ?? 'The store has not said.', ASK_AGAIN);
  }
  if (!isRecent(app, probe.at, app.settings.limits.emptyMinutes)) {
    return unknown(
      'It was empty when last asked, but that is too long ago to count.',
      ASK_AGAIN,
    );
  }
  return app.jobs.some(({ at }) => at && Date.parse(at) > Date.parse(probe.at))
    ? unknown(
        'It was empty when last asked, but a k8up job has run since.',
        ASK_AGAIN,
      )
    : passed('The store shows no version, delete marker or unfinished upload.');
}

function isPrepared({ composites }: App, { bucket }: OwnedBucket): boolean {
  return (
    composites.length > 0 &&
    !composites.some(each => each.retainBuckets) &&
    bucket.composed !== false
  );
}

export const bucketEmpty: Check = {
  code: 'bucket-empty',
  needs: [],
  when: 'destroy',
  run: app =>
    app.buckets.map(owned => {
      const { name, probedAt } = owned.bucket;
      const commands = isPrepared(app, owned) ? emptyCommands(app, owned) : [];
      let emptyIt =
        'Leave it until the prepare pull request has taken effect. A person then empties it.';
      if (owned.sharedWith.length || owned.holdsState) {
        emptyIt = 'Do not empty it: it holds more than this app’s backups.';
      } else if (
        commands.length ||
        (isPrepared(app, owned) &&
          !owned.bucket.endpoint &&
          owned.bucket.guard !== 'on')
      ) {
        emptyIt =
          'Once nobody needs the backups, remove every version, delete marker and unfinished upload.';
      }
      const outcome = outcomeOf(app, owned, emptyIt);
      const toEmpty = outcome.result === 'failed' || outcome.attestable;
      return {
        subject: name,
        title: `Bucket ${name} is empty`,
        ...outcome,
        asOf: probedAt,
        commands: toEmpty && commands.length ? commands : undefined,
      };
    }),
};
