import type { ClusterView } from '../facts/ClusterView';
import type { Kinds } from '../facts/createKinds';
import { configOf, type Objects } from './gatherObjects';
import { hostnamesOf } from './resources/hostnames';
import { locateState } from './resources/locateState';

// The store is no part of a bucket's key: a store has many names, and taking two
// buckets for one is the harmless mistake.
export function bucketKey(name: string): string {
  return `bucket:${name.toLowerCase()}`;
}

export function stateBucketKey(name: string): string {
  return `state-bucket:${name.toLowerCase()}`;
}

export function hostnameKey(name: string): string {
  return `hostname:${name}`;
}

/** Keys for all that an app uses outside the cluster, even through a Schedule that asks for no bucket. */
export function holdingsOf(
  kinds: Kinds,
  view: ClusterView,
  objects: Objects,
): string[] {
  const { composites, schedules, workspaces } = objects;
  const states = workspaces.map(workspace =>
    locateState(workspace, configOf(kinds, view, workspace)),
  );
  const buckets = [
    ...schedules.flatMap(schedule => [
      schedule.bucket,
      ...(schedule.jobBuckets ?? []),
    ]),
    ...workspaces.flatMap(({ module }) =>
      module.resources.map(({ role, name }) =>
        role === 'bucket' ? name : undefined,
      ),
    ),
  ];
  const stateBuckets = [
    ...composites.map(composite => composite.stateBucket),
    ...states.map(({ location }) => location.bucket),
  ];
  return [
    ...new Set([
      ...buckets.flatMap(name => (name ? bucketKey(name) : [])),
      ...stateBuckets.flatMap(name => (name ? stateBucketKey(name) : [])),
      ...states.flatMap(({ key }) => key ?? []),
      ...hostnamesOf(objects).map(hostnameKey),
    ]),
  ];
}
