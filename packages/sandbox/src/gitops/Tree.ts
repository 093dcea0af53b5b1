import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, posix, relative } from 'node:path';

/** The text of files, by their path. */
export type Tree = Record<string, string>;

/** Files to write; `null` deletes a file or folder. */
export type TreeChanges = Record<string, string | Uint8Array | null>;

export async function writeTree(
  dir: string,
  files: TreeChanges,
): Promise<void> {
  for (const [path, content] of Object.entries(files)) {
    const target = join(dir, path);
    if (content === null) {
      await rm(target, { recursive: true });
    } else {
      await mkdir(dirname(target), { recursive: true });
      await writeFile(target, content);
    }
  }
}

/** The files under `dir`, with `prefix` in front of their paths. */
export async function readTree(dir: string, prefix = ''): Promise<Tree> {
  const tree: Tree = {};
  const entries = await readdir(dir, { recursive: true, withFileTypes: true });
  for (const entry of entries.filter(each => each.isFile())) {
    const file = join(entry.parentPath, entry.name);
    tree[posix.join(prefix, relative(dir, file))] = await readFile(
      file,
      'utf8',
    );
  }
  return tree;
}
