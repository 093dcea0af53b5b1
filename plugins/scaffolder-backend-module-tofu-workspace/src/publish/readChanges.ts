import { resolveSafeChildPath } from '@backstage/backend-plugin-api';
import { InputError } from '@backstage/errors';
import { serializeDirectoryContents } from '@backstage/plugin-scaffolder-node';
import { readChangeRecord } from '../changes/ChangeRecord';
import type { FileChange } from './hosts/GitHost';

/** The task's change set, each file with the blob that it was fetched as. */
export async function readChanges(
  workspacePath: string,
  input: { sourcePath: string; filesToDelete?: string[] },
): Promise<FileChange[]> {
  const { sourcePath, filesToDelete = [] } = input;
  const record = await readChangeRecord(workspacePath, sourcePath);
  if (!record) {
    throw new InputError(
      `sourcePath "${sourcePath}" is not the changesPath output of a tofu action. Only those record what was fetched, without which a change made upstream could be overwritten.`,
    );
  }

  // Taken from the record, so that a template cannot publish half of a removal.
  const deleted = record.files.filter(file => !file.blobId);
  const stray = filesToDelete.find(path => !deleted.some(f => f.path === path));
  if (stray !== undefined) {
    throw new InputError(
      `filesToDelete names "${stray}", which no tofu action deleted. Pass the deletedFiles output of the last step that edited files.`,
    );
  }

  const baseBlobIds = new Map(record.files.map(f => [f.path, f.baseBlobId]));
  const written = await serializeDirectoryContents(
    resolveSafeChildPath(workspacePath, sourcePath),
  );
  return [
    ...written.map(({ path, content }) => ({
      path,
      content,
      baseBlobId: baseBlobIds.get(path),
    })),
    ...deleted,
  ];
}
