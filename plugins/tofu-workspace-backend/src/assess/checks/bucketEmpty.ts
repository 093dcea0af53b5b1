import { hostOf } from '../../facts/originOf';
import type { App } from '../App';
import { emptyCommands } from '../commands';
import type { OwnedBucket } from '../resources/listBuckets';
import { haveBackupsStopped } from '../resources/writers';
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
      `${emptyIt} Vouch for it only when you have seen it empty.`,
    );
  }
  if (bucket.confirmed === false) {
    return unknown(
      'The store has no bucket of this name. It may have been deleted, or the probe may be looking in the wrong place.',
      'OpenTofu recreates a deleted bucket on its next run. If it stays away, ask the platform team to check the probe.',
    );
  }
  if (bucket.empty === false) {
    return failed(`${bucket.name} holds data.`, emptyIt);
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

function hasPrepareTakenEffect(app: App, { bucket }: OwnedBucket): boolean {
  return (
    app.composite !== undefined &&
    !app.composites.some(composite => composite.retainBuckets) &&
    bucket.composed !== false &&
    bucket.guard !== 'on' &&
    haveBackupsStopped(app)
  );
}

function howToEmpty(app: App, owned: OwnedBucket): string {
  if (owned.sharedWith.length > 0 || owned.holdsState) {
    return 'Do not empty it: it holds more than this app’s backups.';
  }
  return hasPrepareTakenEffect(app, owned)
    ? 'Once nobody needs the backups, remove every version, delete marker and unfinished upload.'
    : 'A person empties it, but only after the prepare pull request has taken effect.';
}

/** The bucket's name, and its place too where another of the app's has that name. */
function subjectOf(
  { buckets }: App,
  { bucket: { name, store, endpoint } }: OwnedBucket,
): string {
  const unique =
    buckets.filter(({ bucket }) => bucket.name === name).length === 1;
  return unique
    ? name
    : `${name}@${store}${endpoint ? `/${hostOf(endpoint)}` : ''}`;
}

export const bucketEmpty: Check = {
  code: 'bucket-empty',
  needs: [],
  when: 'destroy',
  run: app =>
    app.buckets.map(owned => {
      const subject = subjectOf(app, owned);
      const outcome = outcomeOf(app, owned, howToEmpty(app, owned));
      const toEmpty = outcome.result === 'failed' || outcome.attestable;
      const commands =
        toEmpty && hasPrepareTakenEffect(app, owned)
          ? emptyCommands(app, owned)
          : [];
      return {
        subject,
        title: `Bucket ${subject} is empty`,
        ...outcome,
        asOf: owned.bucket.probedAt,
        commands: commands.length ? commands : undefined,
      };
    }),
};
