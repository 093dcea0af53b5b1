import { createHash } from 'node:crypto';
import fs from 'node:fs/promises';
import { resolveSafeChildPath } from '@backstage/backend-plugin-api';
import { isError } from '@backstage/errors';

/** A part of the pull request's description. A later one with the same id replaces it. */
export interface Section {
  id: string;
  markdown: string;
}

/** A touched file, by its Git blob ids (SHA-1). */
export interface RecordedFile {
  path: string;
  /** As fetched. Absent when the change set creates the file. */
  baseBlobId?: string;
  /** As it is now. Absent when the change set deletes the file. */
  blobId?: string;
}

/** What a task's actions have done to one checkout so far. */
export interface ChangeRecord {
  files: RecordedFile[];
  sections: Section[];
}

export function blobIdOf(bytes: Buffer): string {
  return createHash('sha1')
    .update(`blob ${bytes.length}\0`)
    .update(bytes)
    .digest('hex');
}

/** Beside the changed-files folder, so that no publisher commits it. */
export function recordFileOf(
  workspacePath: string,
  changesPath: string,
): string {
  return `${resolveSafeChildPath(workspacePath, changesPath)}.json`;
}

/** The record of a changed-files folder, or `undefined` for a folder that our actions did not make. */
export async function readChangeRecord(
  workspacePath: string,
  changesPath: string,
): Promise<ChangeRecord | undefined> {
  try {
    const file = recordFileOf(workspacePath, changesPath);
    return JSON.parse(await fs.readFile(file, 'utf8'));
  } catch (error) {
    if (isError(error) && error.code === 'ENOENT') return undefined;
    throw error;
  }
}
