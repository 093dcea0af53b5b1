import type { Bucket } from 'backstage-plugin-tofu-workspace-common';
import type { ScheduleFact } from '../../facts/kinds/k8up';
import type { ModuleResource } from '../../facts/module/readResources';
import { hostOf, originOf } from '../../facts/originOf';
import type { Situation } from '../Situation';

/** Where one bucket is, with the Schedules and resources that mean that one. */
export interface Place extends Pick<Bucket, 'store' | 'endpoint'> {
  writers: ScheduleFact[];
  resources: ModuleResource[];
}

function storeOf(
  { settings }: Situation,
  schedule: ScheduleFact,
): Bucket['store'] {
  const host = hostOf(schedule.endpoint ?? '://');
  const isAt = (store: 'hetzner' | 'backblaze', domain: string): boolean => {
    const configured = originOf(settings.stores[store]?.endpoint);
    return (
      host.endsWith(domain) ||
      (configured !== undefined && hostOf(configured) === host)
    );
  };
  const hetzner = isAt('hetzner', '.your-objectstorage.com');
  const backblaze = schedule.nativeB2 || isAt('backblaze', '.backblazeb2.com');
  if (hetzner === backblaze) {
    return 's3';
  }
  return hetzner ? 'hetzner' : 'backblaze';
}

/** For a bucket whose Schedule is gone, or names no endpoint. */
function endpointOf(
  { settings, workspace, config }: Situation,
  store: Bucket['store'],
): string | undefined {
  const minio =
    workspace?.module.minioEndpoint ?? config?.configuration.minioEndpoint;
  const configured =
    store === 's3' ? undefined : originOf(settings.stores[store]?.endpoint);
  if (store !== 'hetzner' || !minio) {
    return configured;
  }
  return configured && hostOf(configured) === hostOf(minio)
    ? configured
    : minio;
}

/**
 * Sorts the Schedules and resources that name a bucket by where it is. The same
 * name at two stores or endpoints is two buckets, and each has to be looked into.
 */
export function placesOf(
  situation: Situation,
  writers: ScheduleFact[],
  resources: ModuleResource[],
): Place[] {
  const stores = [
    ...new Set(resources.flatMap(resource => resource.store ?? [])),
  ];
  const oneEndpoint =
    new Set(writers.map(({ endpoint }) => endpoint)).size === 1;
  const places = new Map<string, Place>();

  function placeAt(store: Bucket['store'], named?: string): Place {
    const endpoint = named ?? endpointOf(situation, store);
    const key = `${store} ${endpoint && hostOf(endpoint)}`;
    if (!places.has(key)) {
      places.set(key, {
        store,
        endpoint,
        writers: [],
        resources: resources.filter(each => each.store === store),
      });
    }
    return places.get(key)!;
  }

  for (const schedule of writers) {
    const guess = storeOf(situation, schedule);
    // The resource's type says more about the store than a host name does.
    const store =
      stores.length === 1 && (oneEndpoint || guess === 's3')
        ? stores[0]
        : guess;
    placeAt(store, schedule.endpoint).writers.push(schedule);
  }
  const unwritten = stores.filter(
    store => ![...places.values()].some(place => place.store === store),
  );
  unwritten.forEach(store => placeAt(store));
  return [...places.values()].filter(
    place =>
      place.resources.length > 0 ||
      place.writers.some(({ labelled }) => labelled),
  );
}
