import type { App } from '../App';
import { listOf } from '../wording';
import {
  failed,
  HOLDERS_UNKNOWN,
  passed,
  type Check,
  type Outcome,
} from './Check';

const KEEP = 'Retire the app but keep its backups, which destroys nothing.';

function outcomeOf({ buckets, surroundings }: App): Outcome {
  const withState = buckets.filter(owned => owned.holdsState);
  const shared = buckets.filter(owned => owned.sharedWith.length > 0);
  const names = (list: typeof buckets): string =>
    listOf(list.map(({ bucket }) => bucket.name));
  if (withState.length) {
    return failed(`OpenTofu state is kept in ${names(withState)}.`, KEEP);
  }
  if (shared.length) {
    const others = shared.flatMap(owned => owned.sharedWith);
    return {
      ...failed(
        `Another app also uses ${names(shared)}.`,
        `${KEEP} Or have the other app move to a bucket of its own.`,
      ),
      related: [
        ...new Map(
          others.map(app => [`${app.cluster}/${app.namespace}`, app]),
        ).values(),
      ],
    };
  }
  return surroundings.holdersComplete
    ? passed('No other app names them, and none holds state.')
    : HOLDERS_UNKNOWN;
}

export const bucketsExclusive: Check = {
  code: 'buckets-exclusive',
  needs: [],
  when: 'destroy',
  run: app =>
    app.buckets.length
      ? [{ title: 'The buckets are this app’s alone', ...outcomeOf(app) }]
      : [],
};
