import type {
  AppRef,
  BackupRun,
  Bucket,
} from 'backstage-plugin-tofu-workspace-common';
import type { JobFact, ScheduleFact } from '../../facts/kinds/k8up';
import type { BucketProbeResult } from '../../facts/ProbeResults';
import { bucketKey, stateBucketKey } from '../holdings';
import type { Situation } from '../Situation';
import { composedAs, isModuleComplete, presence } from './composed';
import { confirmationOf } from './confirmation';
import { placesOf } from './placesOf';

/** A bucket as it is reported, and what only the rules need to know about it. */
export interface OwnedBucket {
  bucket: Bucket;
  probe: BucketProbeResult;
  /** The labelled Schedules that name it. */
  declaredBy: ScheduleFact[];
  sharedWith: AppRef[];
  holdsState: boolean;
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

  const places = [...names].sort().flatMap(name =>
    placesOf(
      situation,
      schedules.filter(schedule => schedule.bucket === name),
      composed.filter(resource => resource.name === name),
    ).map(place => ({ name, ...place })),
  );

  return places.map(({ name, store, endpoint, writers, resources }) => {
    const resource =
      resources.find(each => each.guard !== 'on') ?? resources[0];
    const declaredBy = writers.filter(schedule => schedule.labelled);
    const probe = surroundings.probes.bucket({ name, endpoint, store });
    const confirmation = confirmationOf(situation, probe);

    return {
      bucket: {
        name,
        store,
        endpoint,
        guard: resource?.guard ?? 'unknown',
        scopedKey:
          store === 'backblaze'
            ? keys.find(key => key.bucket === name)?.name
            : undefined,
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
