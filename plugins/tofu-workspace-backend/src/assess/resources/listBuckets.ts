import type {
  AppRef,
  BackupRun,
  Bucket,
} from 'backstage-plugin-tofu-workspace-common';
import type { JobFact, ScheduleFact } from '../../facts/kinds/k8up';
import { hostOf, originOf } from '../../facts/originOf';
import type { BucketProbeResult } from '../../facts/ProbeResults';
import { bucketKey, stateBucketKey } from '../holdings';
import type { Situation } from '../Situation';
import { composedAs, isModuleComplete, presence } from './composed';
import { confirmationOf } from './confirmation';

/** A bucket as it is reported, and what only the rules need to know about it. */
export interface OwnedBucket {
  bucket: Bucket;
  probe: BucketProbeResult;
  /** The labelled Schedules that name it. */
  declaredBy: ScheduleFact[];
  sharedWith: AppRef[];
  holdsState: boolean;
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

/** A Schedule's backups, newest first. */
export function runsOf(
  backups: JobFact[],
  schedule: ScheduleFact,
): BackupRun[] {
  return backups
    .flatMap(({ schedule: owner, result, at }) =>
      owner === schedule.name && at ? { result, at } : [],
    )
    .sort((a, b) => (a.at < b.at ? 1 : -1));
}

/** Whether every bucket that the Schedules ask for is known by name. */
export function areDeclarationsComplete({
  coverage,
  schedules,
}: Situation): boolean {
  return (
    coverage.knows('schedules') &&
    schedules.every(({ labelled, bucket }) => !labelled || bucket)
  );
}

/** Every bucket that a labelled Schedule declares or the module composes. */
export function listBuckets(situation: Situation): OwnedBucket[] {
  const { backups, schedules, surroundings } = situation;
  const composed = composedAs(situation, 'bucket');
  const keys = composedAs(situation, 'key');
  const moduleComplete = isModuleComplete(situation, 'bucket');
  const declarationsComplete = areDeclarationsComplete(situation);
  const names = new Set([
    ...composed.flatMap(resource => resource.name ?? []),
    ...schedules.flatMap(schedule =>
      schedule.labelled && schedule.bucket ? schedule.bucket : [],
    ),
  ]);

  return [...names].sort().map(name => {
    const resources = composed.filter(each => each.name === name);
    const resource =
      resources.find(each => each.guard !== 'on') ?? resources[0];
    const writers = schedules.filter(schedule => schedule.bucket === name);
    const declaredBy = writers.filter(schedule => schedule.labelled);
    const store = resource?.store ?? storeOf(situation, declaredBy[0]);
    const endpoint =
      [...declaredBy, ...writers].find(each => each.endpoint)?.endpoint ??
      endpointOf(situation, store);
    const probe = surroundings.probes.bucket({ name, endpoint, store });
    const confirmation = confirmationOf(situation, probe);

    return {
      bucket: {
        name,
        store,
        endpoint,
        guard: resource?.guard ?? 'unknown',
        scopedKey: keys.find(key => key.bucket === name)?.name,
        schedules: writers.map(schedule => ({
          name: schedule.name,
          cron: schedule.cron,
          lastBackup: runsOf(backups, schedule)[0],
        })),
        declared: presence(declaredBy.length > 0, declarationsComplete),
        composed: presence(resources.length > 0, moduleComplete),
        ...confirmation,
        empty:
          confirmation.confirmed && probe.state === 'found'
            ? probe.empty
            : undefined,
      },
      probe,
      declaredBy,
      sharedWith: surroundings.otherHolders(bucketKey(name)),
      holdsState: surroundings.isHeld(stateBucketKey(name)),
    };
  });
}
