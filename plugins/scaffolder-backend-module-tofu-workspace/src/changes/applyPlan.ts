import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import fs from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { resolveSafeChildPath } from '@backstage/backend-plugin-api';
import { InputError } from '@backstage/errors';
import type { ActionContext } from '@backstage/plugin-scaffolder-node';
import {
  CHANGES_FOLDER,
  type FileChange,
  Repository,
} from '../repository/Repository';
import {
  blobIdOf,
  type ChangeRecord,
  readChangeRecord,
  type RecordedFile,
  recordFileOf,
  type Section,
} from './ChangeRecord';
import { bullets, code } from './markdown';
import type { CommonOutputs } from './schemas';

/** Plans edits on the repository and describes them, or throws. */
export type Plan = (repository: Repository) => Section[] | Promise<Section[]>;

type Context = Pick<
  ActionContext<{ repoPath?: string }, CommonOutputs>,
  'input' | 'logger' | 'output' | 'signal' | 'task' | 'workspacePath'
>;

const LISTED_FILES = 100;

/**
 * Runs a plan and, only if it finishes, writes its edits to the checkout and to
 * the task's changed-files folder, and sets the common outputs. A dry run does
 * the same: it has a workspace of its own, and nothing here leaves it.
 */
export async function applyPlan(ctx: Context, plan: Plan): Promise<void> {
  const { workspacePath } = ctx;
  const checkout = checkoutOf(workspacePath, ctx.input.repoPath || '.');
  const repository = new Repository(checkout);
  const sections = await plan(repository);
  const changes = repository.changes();
  ctx.signal?.throwIfAborted();

  // Named for the task, so that files in the repository cannot pose as our changes.
  const id = createHash('sha256')
    .update(`${ctx.task.id}\0${relative(workspacePath, checkout)}`)
    .digest('hex');
  const changesPath = `${CHANGES_FOLDER}/changes-${id.slice(0, 12)}`;
  const folder = resolveSafeChildPath(workspacePath, changesPath);
  await fs.mkdir(folder, { recursive: true });

  const earlier = await readChangeRecord(workspacePath, changesPath);
  const files = new Map(earlier?.files.map(file => [file.path, file]));
  for (const change of changes) {
    const file = recordOf(change, files.get(change.path));
    const isUndone = file.blobId === file.baseBlobId;
    const target = join(checkout, change.path);
    await put(target, change.after);
    // Publishers take a file's executable bit from the copy.
    const mode = change.after && (await fs.stat(target)).mode;
    const copy = isUndone ? undefined : change.after;
    await put(join(folder, change.path), copy, mode);
    if (isUndone) files.delete(change.path);
    else files.set(change.path, file);
    ctx.logger.info(`${verbOf(recordOf(change))} ${change.path}`);
  }
  if (!changes.length) ctx.logger.info('Nothing to change');

  const record: ChangeRecord = {
    files: [...files.values()].sort((a, b) => (a.path < b.path ? -1 : 1)),
    sections: mergeSections(earlier?.sections ?? [], sections, changes),
  };
  await fs.writeFile(
    recordFileOf(workspacePath, changesPath),
    JSON.stringify(record),
  );

  const pathsOf = (some: RecordedFile[]): string[] => some.map(f => f.path);
  ctx.output('changed', changes.length > 0);
  ctx.output('changedFiles', pathsOf(record.files));
  ctx.output('changesPath', changesPath);
  ctx.output('deletedFiles', pathsOf(record.files.filter(f => !f.blobId)));
  ctx.output('summary', summaryOf(record));
}

function checkoutOf(workspacePath: string, repoPath: string): string {
  const checkout = resolveSafeChildPath(workspacePath, repoPath);
  if (!existsSync(checkout) || !statSync(checkout).isDirectory()) {
    throw new InputError(
      `repoPath "${repoPath}" is not a folder in the task's workspace. Fetch the repository there in an earlier step.`,
    );
  }
  return checkout;
}

function recordOf(change: FileChange, earlier?: RecordedFile): RecordedFile {
  const { path, before, after } = change;
  return {
    path,
    baseBlobId: earlier ? earlier.baseBlobId : before && blobIdOf(before),
    blobId: after && blobIdOf(after),
  };
}

async function put(
  file: string,
  bytes: Buffer | undefined,
  mode?: number,
): Promise<void> {
  if (bytes) {
    await fs.mkdir(dirname(file), { recursive: true });
    await fs.writeFile(file, bytes, { mode });
  } else {
    await fs.rm(file, { force: true });
  }
}

/** A repeated step finds nothing to do, which must not replace the account of what it did. */
function mergeSections(
  earlier: Section[],
  added: Section[],
  changes: FileChange[],
): Section[] {
  const notIn = (others: Section[]) => (section: Section) =>
    !others.some(other => other.id === section.id);
  return changes.length
    ? [...earlier.filter(notIn(added)), ...added]
    : [...earlier, ...added.filter(notIn(earlier))];
}

function verbOf({ baseBlobId, blobId }: RecordedFile): string {
  if (!baseBlobId) return 'Add';
  return blobId ? 'Edit' : 'Delete';
}

function summaryOf({ files, sections }: ChangeRecord): string {
  const lines = files
    .slice(0, LISTED_FILES)
    .map(file => `${verbOf(file)} ${code(file.path)}`);
  if (files.length > LISTED_FILES) {
    lines.push(`and ${files.length - LISTED_FILES} more`);
  }
  return [
    ...sections.map(section => section.markdown),
    lines.length ? `### Files\n\n${bullets(lines)}` : 'No file changes.',
  ].join('\n\n');
}
