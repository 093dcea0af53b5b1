import type { ScheduleFact } from '../../facts/kinds/k8up';
import type { App } from '../App';

/** The Schedules that ask for a bucket, or that write to one of the app's without asking. */
export function writersOf({ schedules, buckets }: App): ScheduleFact[] {
  const owned = (name?: string): boolean =>
    buckets.some(({ bucket }) => bucket.name === name);
  return schedules.filter(
    ({ labelled, bucket, jobBuckets }) =>
      labelled || owned(bucket) || jobBuckets?.some(owned),
  );
}

/** Whether nothing is scheduled to write to the buckets, and nothing is writing now. */
export function haveBackupsStopped(app: App): boolean {
  return (
    !writersOf(app).some(schedule => schedule.hasJobs) &&
    !app.jobs.some(job => job.result === 'running')
  );
}

/** True also when a bucket is asked for or made under a name that cannot be resolved. */
export function hasBuckets(app: App): boolean {
  return (
    app.schedules.some(schedule => schedule.labelled) ||
    app.workspaces.some(({ module }) =>
      module.resources.some(({ role }) => role === 'bucket'),
    )
  );
}
