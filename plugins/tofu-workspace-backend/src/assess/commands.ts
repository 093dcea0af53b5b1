import type {
  Advice,
  Bucket,
  Command,
} from 'backstage-plugin-tofu-workspace-common';
import type { ReconciledFact } from '../facts/readReconciled';
import type { App } from './App';
import type { OwnedBucket } from './resources/listBuckets';
import { haveBackupsStopped } from './resources/writers';

// Quoting does not keep a tool from reading a name as an option, a path or a pattern.
const BUCKET_NAME = /^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/i;
const ALIAS = 'tofu-workspace';

/** Joins words so that a POSIX shell passes each on unchanged. */
export function shell(...words: string[]): string {
  return words
    .map(word =>
      /^[\w@%+:,./-]+$/.test(word)
        ? word
        : `'${word.replaceAll("'", "'\\''")}'`,
    )
    .join(' ');
}

/** A kubectl command on one object. kubectl's contexts are each person's own, so the cluster is named in words. */
export function kubectl(
  app: App,
  purpose: string,
  verb: string,
  object: Pick<ReconciledFact, 'resource' | 'name' | 'namespace'>,
  ...args: string[]
): Command {
  const scope = object.namespace ? ['--namespace', object.namespace] : [];
  return {
    description: `${purpose}, with kubectl pointed at the cluster ${app.cluster}`,
    command: shell(
      'kubectl',
      ...scope,
      verb,
      `${object.resource}/${object.name}`,
      ...args,
    ),
  };
}

/** Advice to take `Delete` out of the Workspace's management policies, leaving the given ones. */
export function orphanAdvice(
  app: App,
  workspace: ReconciledFact,
  managementPolicies: string[],
  { title, text }: Omit<Advice, 'commands'>,
): Advice {
  const patch = JSON.stringify({ spec: { managementPolicies } });
  return {
    title,
    text: `${text} Keep the restic password and the state passphrase from Git, with the key that decrypts them: without the password nobody can read the backups.`,
    commands: [
      kubectl(
        app,
        'Take Delete out of the Workspace’s management policies',
        'patch',
        workspace,
        '--type',
        'merge',
        '--patch',
        patch,
      ),
    ],
  };
}

/** Whether all the evidence shows that the bucket is this app's alone and is no longer written to. */
function isDisposable(
  app: App,
  { bucket, sharedWith, holdsState }: OwnedBucket,
): boolean {
  return (
    !app.coverage.gap &&
    app.surroundings.holdersComplete &&
    app.surroundings.ownersConflict === false &&
    sharedWith.length === 0 &&
    !holdsState &&
    bucket.guard !== 'on' &&
    BUCKET_NAME.test(bucket.name) &&
    haveBackupsStopped(app)
  );
}

function emptying({ name, endpoint }: Bucket): Command[] {
  const target = `${ALIAS}/${name}/`;
  const steps = (url: string): string[] => [
    shell('mc', 'alias', 'set', ALIAS, url),
    shell('mc', 'rm', '--recursive', '--force', '--versions', target),
    shell('mc', 'rm', '--recursive', '--force', '--incomplete', target),
  ];
  return endpoint
    ? [
        {
          description: `Delete every backup in ${name} for good, with the MinIO client. It asks for a key to the store`,
          command: steps(endpoint).join(' && '),
        },
      ]
    : [];
}

/** None for a bucket that may hold anything but this app's stopped backups. */
export function emptyCommands(app: App, owned: OwnedBucket): Command[] {
  return isDisposable(app, owned) ? emptying(owned.bucket) : [];
}

/** None for a bucket that may hold anything but this app's stopped backups. */
export function deleteBackblazeCommands(
  app: App,
  owned: OwnedBucket,
): Command[] {
  const { name } = owned.bucket;
  return isDisposable(app, owned)
    ? [
        {
          description: `Delete the empty bucket ${name}, with Backblaze’s b2 tool and a key that has deleteBuckets`,
          command: shell('b2', 'bucket', 'delete', name),
        },
      ]
    : [];
}
