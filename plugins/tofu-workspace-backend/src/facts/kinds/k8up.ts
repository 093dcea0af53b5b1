import type { BackupRun } from 'backstage-plugin-tofu-workspace-common';
import { defineKind, type Kind, type ObjectFact } from '../defineKind';
import type { Fields } from '../Fields';
import { longestGapOf } from '../longestGapOf';
import { originOf } from '../originOf';
import { readChangedAt, readCondition } from '../readMetadata';

export interface ScheduleFact extends ObjectFact {
  /** It has the label that asks the workspace for a bucket. */
  labelled: boolean;
  bucket?: string;
  endpoint?: string;
  /** It uses Backblaze's own API, not S3. */
  nativeB2: boolean;
  hasJobs: boolean;
  /** Some job has a backend of its own, which wins over the Schedule's. */
  hasJobBackend: boolean;
  /** The buckets that single jobs read or write. Absent when there are none. */
  jobBuckets?: string[];
  cron?: string;
  /** Absent when a missed backup could not be noticed. */
  gapMinutes?: number;
  changedAt?: string;
}

/** A Backup, Check, Prune, Archive or Restore. Each of them can write to a repository. */
export interface JobFact extends ObjectFact {
  schedule?: string;
  result: BackupRun['result'];
  at?: string;
}

const K8UP = { group: 'k8up.io', versions: ['v1'] };
const JOB_KINDS = ['Backup', 'Check', 'Prune', 'Archive', 'Restore'];
const JOB_PATHS = JOB_KINDS.map(kind => `spec.${kind.toLowerCase()}`);

function bucketOf(object: Fields, backend: string): string | undefined {
  const location =
    object.string(`${backend}.b2.bucket`) ??
    object.string(`${backend}.s3.bucket`);
  // What follows a slash is a folder inside the bucket.
  return location?.trim().split('/')[0] || undefined;
}

export function scheduleKind(label: string): Kind<ScheduleFact> {
  return defineKind<ScheduleFact>(
    { ...K8UP, kind: 'Schedule' },
    {
      read(object) {
        const jobs = JOB_PATHS.filter(job => object.raw(job) !== undefined);
        const jobBuckets = jobs
          .flatMap(job => [`${job}.backend`, `${job}.restoreMethod`])
          .flatMap(backend => bucketOf(object, backend) ?? []);
        const cron = object.string('spec.backup.schedule');
        const keepsHistory =
          object.number('spec.backup.successfulJobsHistoryLimit') !== 0;
        const nativeB2 = object.raw('spec.backend.b2') !== undefined;
        return {
          labelled: object.hasLabel(label),
          bucket: bucketOf(object, 'spec.backend'),
          endpoint: nativeB2
            ? undefined
            : originOf(object.string('spec.backend.s3.endpoint')),
          nativeB2,
          hasJobs: jobs.length > 0,
          hasJobBackend: jobs.some(
            job => object.raw(`${job}.backend`) !== undefined,
          ),
          jobBuckets: jobBuckets.length ? jobBuckets : undefined,
          cron,
          gapMinutes: cron && keepsHistory ? longestGapOf(cron) : undefined,
          changedAt: readChangedAt(object),
        };
      },
    },
  );
}

function readJob(object: Fields): Omit<JobFact, keyof ObjectFact> {
  const schedule = object
    .list('metadata.ownerReferences')
    .find(owner => owner.string('kind') === 'Schedule')
    ?.string('name');
  const created = object.time('metadata.creationTimestamp');
  const preBackup = object.condition('PreBackupPodReady');
  // A job whose pre-backup pod failed never gets a Completed condition.
  const failedEarly =
    preBackup?.string('reason') === 'Failed' ? preBackup : undefined;
  const end = readCondition(object, 'Completed')
    ? object.condition('Completed')
    : failedEarly;
  if (!end) {
    return { schedule, result: 'running', at: created };
  }
  const at = end.time('lastTransitionTime') ?? created;
  // Completed is True on failure too.
  if (end.string('reason') !== 'Succeeded') {
    return { schedule, result: 'failed', at };
  }
  const empty = /nothing to backup/i.test(end.string('message') ?? '');
  return { schedule, result: empty ? 'nothing-to-back-up' : 'succeeded', at };
}

/** Backup comes first. */
export const jobKinds = JOB_KINDS.map(kind =>
  defineKind<JobFact>({ ...K8UP, kind }, { read: readJob }),
);
