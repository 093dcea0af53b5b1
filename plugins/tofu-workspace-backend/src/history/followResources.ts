import { resourcesOf, samePlace, sameResource, titleOf } from './resources';
import type { Observation, Step } from './Step';
import type { HeldResource, Resource } from './stored';

const SUFFIX = /-[0-9a-f]{8}$/;

/** Follows buckets and records: added, removed, unguarded, renamed, left behind. */
export function followResources(step: Step, seen: Observation): void {
  const { memory, events } = step;
  const reported = resourcesOf(seen.report, memory.resources);
  const unmatched = new Set(memory.resources);
  const held: HeldResource[] = [];
  const added: HeldResource[] = [];

  for (const current of reported) {
    // An A and an AAAA record share a name.
    if (held.some(each => sameResource(each, current))) {
      continue;
    }
    const before = memory.resources.find(each => sameResource(each, current));
    if (before) {
      unmatched.delete(before);
      held.push(update(step, before, current));
    } else {
      added.push(current);
      held.push(current);
    }
  }

  // Without their endpoints, two buckets of one name look like one.
  const removed = [...unmatched].filter(
    each =>
      isReleased(each, seen) && !reported.some(one => sameResource(one, each)),
  );
  memory.resources = held.concat(
    [...unmatched].filter(each => !removed.includes(each)),
  );
  for (const each of removed) {
    const text = `${titleOf(each)} is no longer managed by the workspace.`;
    events.push({ type: 'resource-removed', text });
  }
  for (const each of added) {
    const text = `${titleOf(each)} was added to the workspace.`;
    events.push({ type: 'resource-added', text });
  }

  // A workspace that is ready has deleted the records that it dropped, unless
  // it lost track of them. A bucket is too precious to take that on trust.
  const recordsStay = seen.report.status === 'absent' || memory.stateMove;
  step.abandoned = removed
    .filter(each => each.type === 'bucket' || recordsStay)
    .filter(each => !seen.leftovers.some(old => sameResource(old, each)))
    .map(({ guard, ...resource }) => resource);

  followSuffixes(step, seen, added);
}

/** Whether a resource's absence from the report proves that it was let go. */
function isReleased(resource: Resource, { report }: Observation): boolean {
  const { status, complete, workspace } = report;
  if (resource.type === 'bucket') {
    return complete.buckets && (status === 'absent' || Boolean(workspace));
  }
  return complete.dnsRecords && (status === 'absent' || status === 'ready');
}

/** Keeps what the report no longer knows, since a leftover is probed with it. */
function update(
  { events }: Step,
  before: HeldResource,
  current: HeldResource,
): HeldResource {
  let guard = current.guard ?? before.guard;
  if (guard === 'off' && before.guard && before.guard !== 'off') {
    guard = 'lost';
  }
  if (before.guard && guard !== before.guard) {
    const text = `The guard of bucket ${current.name} was turned ${current.guard}.`;
    events.push({ type: 'guard-changed', text });
  }
  return {
    ...(before.endpoint && !current.endpoint ? before : current),
    zoneId: current.zoneId ?? before.zoneId,
    guard,
  };
}

/** The old bucket may have been dropped long before the new one arrives. */
function followSuffixes(
  { memory, events, abandoned }: Step,
  seen: Observation,
  added: Resource[],
): void {
  const left = [...seen.leftovers, ...abandoned];
  const isLeft = (bucket: Resource): boolean =>
    left.some(each => sameResource(each, bucket));

  for (const bucket of added) {
    const changes = memory.suffixChanges;
    const restored = changes.findIndex(({ from }) =>
      sameResource(from, bucket),
    );
    // A bucket that is taken up again replaces only what goes in the same step.
    for (const old of isLeft(bucket) ? abandoned : left) {
      const isKnown = changes.some(({ from }) => sameResource(from, old));
      if (differsInSuffix(old, bucket) && !isKnown) {
        const text = `Bucket ${old.name} was replaced by ${bucket.name}${restored < 0 ? '' : ', which the app had before'}.`;
        events.push({ type: 'suffix-changed', text });
        changes.push({ from: old, to: bucket.name });
      }
    }
    // Going back to a bucket undoes every change made since it was left.
    memory.suffixChanges = changes.flatMap((change, index) => {
      if (!differsInSuffix(change.from, bucket)) {
        return [change];
      }
      return restored >= 0 && index > restored
        ? []
        : [{ ...change, to: bucket.name }];
    });
  }
  memory.suffixChanges = memory.suffixChanges.filter(
    ({ from }) =>
      seen.report.status !== 'absent' &&
      isLeft(from) &&
      !memory.resources.some(each => sameResource(each, from)),
  );
}

/** Also true when a well-formed suffix was mistyped, or dropped with its transformer. */
function differsInSuffix(a: Resource, b: Resource): boolean {
  const variesFrom = (name: string, suffixed: string): boolean =>
    SUFFIX.test(suffixed) &&
    (name.replace(/-[^-]*$/, '') === suffixed.replace(SUFFIX, '') ||
      suffixed.startsWith(`${name}-`));
  return (
    a.type === 'bucket' &&
    b.type === 'bucket' &&
    a.name !== b.name &&
    samePlace(a, b) &&
    (variesFrom(a.name, b.name) || variesFrom(b.name, a.name))
  );
}
