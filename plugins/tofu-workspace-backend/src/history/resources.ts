import type { Assessment } from '../assess/Assessor';
import { endpointKey } from '../probes/endpointKey';
import { hostnameKey } from '../probes/NetbirdProvider';
import type { HeldResource, Resource } from './stored';

/**
 * What the app's workspace manages. Under an opaque module, that is what the app
 * declares. A bucket without a Schedule is reported at a default endpoint, which
 * is left out when it is `known` at another.
 */
export function resourcesOf(
  report: Assessment,
  known: Resource[],
): HeldResource[] {
  if (!report.workspace) {
    return [];
  }
  const buckets = report.buckets
    .filter(bucket => bucket.composed !== false)
    .map<HeldResource>(({ name, store, endpoint, guard, declared }) => ({
      type: 'bucket',
      name,
      store,
      endpoint:
        declared || !known.some(each => each.name === name && each.endpoint)
          ? endpoint
          : undefined,
      guard: guard === 'unknown' ? undefined : guard,
    }));
  const records = report.dnsRecords
    .filter(record => record.composed !== false)
    .map<HeldResource>(({ name, zoneId, output }) => ({
      type: 'dns-record',
      name: hostnameKey(name),
      zoneId,
      output,
    }));
  return [...buckets, ...records];
}

/**
 * One name can exist at two stores. An endpoint is often known only from the
 * Schedule, which goes first when an app is deleted, so it may be absent.
 */
export function samePlace(a: Resource, b: Resource): boolean {
  if (a.type === 'dns-record') {
    return !a.zoneId || !b.zoneId || a.zoneId === b.zoneId;
  }
  if (a.endpoint && b.endpoint) {
    return (
      a.endpoint === b.endpoint ||
      endpointKey(a.endpoint) === endpointKey(b.endpoint)
    );
  }
  return (a.store === 'backblaze') === (b.store === 'backblaze');
}

/** Whether both stand for one thing outside the cluster. */
export function sameResource(a: Resource, b: Resource): boolean {
  return a.type === b.type && a.name === b.name && samePlace(a, b);
}

/** Such as `Bucket wiki-0a1b2c3d`. */
export function titleOf({ type, name }: Resource): string {
  return `${type === 'bucket' ? 'Bucket' : 'DNS record'} ${name}`;
}
