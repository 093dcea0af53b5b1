import fs from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { decode, encode, encodingOf } from './encoding';
import { LIMITS } from './limits';
import {
  checkPath,
  foldersAbove,
  isWithin,
  joinPath,
  relativePath,
} from './paths';
import { refusal } from './refusal';

/** Where change sets are kept in a task's workspace, which may be the checkout itself. */
export const CHANGES_FOLDER = '.tofu-workspace';

/** One file's bytes on disk and as planned; `undefined` where there is no such file. */
export interface FileChange {
  path: string;
  before?: Buffer;
  after?: Buffer;
}

/**
 * A checkout with planned edits laid over it. Nothing here writes to disk, and
 * reads see the edits planned so far. Paths start at the repository's root.
 * Symlinks are read through while they stay inside, and never written through.
 */
export class Repository {
  readonly #root: string;
  readonly #planned = new Map<string, Buffer | undefined>();

  constructor(root: string) {
    this.#root = fs.realpathSync(root);
  }

  /** The checkout as it is on disk. */
  withoutEdits(): Repository {
    return new Repository(this.#root);
  }

  kind(path: string): 'file' | 'directory' | undefined {
    const normal = checkPath(path);
    if (this.#planned.has(normal)) {
      return this.#planned.get(normal) ? 'file' : undefined;
    }
    const found = this.#locate(normal);
    if (found && !found.stats.isDirectory()) return 'file';
    return found || this.#plannedUnder(normal).length ? 'directory' : undefined;
  }

  /** A file's text, with its byte-order mark and line ends as they are. */
  read(path: string): string | undefined {
    const bytes = this.#bytes(checkPath(path));
    return bytes && decode(path, bytes);
  }

  /** The names in a folder, sorted. A folder that does not exist is empty. */
  list(folder: string): string[] {
    const normal = checkPath(folder);
    const names = new Set([
      ...this.#entries(normal).map(entry => entry.name),
      ...this.#plannedUnder(normal).map(
        path => relativePath(normal, path).split('/')[0],
      ),
    ]);
    return [...names]
      .filter(name => !this.#isRemoved(joinPath(normal, name)))
      .sort();
  }

  /** Every file below a folder, sorted. A symlink counts as a file and is not followed. */
  filesUnder(folder: string): string[] {
    const normal = checkPath(folder);
    const files = new Set(this.#plannedUnder(normal));
    const pending = [normal];
    for (const current of pending) {
      for (const entry of this.#entries(current)) {
        const path = joinPath(current, entry.name);
        if (entry.isDirectory()) pending.push(path);
        else if (!this.#isRemoved(path)) files.add(path);
      }
      if (files.size + pending.length > LIMITS.filesPerRepository) {
        throw refusal(
          { path: folder },
          `The folder holds more than the limit of ${LIMITS.filesPerRepository} files.`,
        );
      }
    }
    return [...files].sort();
  }

  /** Plans a new file, and refuses to replace one. */
  create(path: string, text: string): void {
    const normal = this.#checkWritable(path);
    if (this.kind(normal)) {
      throw refusal(
        { path },
        'This exists already and is never replaced. Move it, or choose another name.',
      );
    }
    this.#planned.set(normal, Buffer.from(text));
  }

  /** Plans a file's new text, in the encoding that the file has. */
  write(path: string, text: string): void {
    const normal = this.#checkWritable(path);
    const bytes = this.#bytes(normal);
    this.#planned.set(
      normal,
      encode(text, bytes ? encodingOf(bytes) : 'utf-8'),
    );
  }

  /** Plans a copy of a file's bytes, which need not be text. */
  copy(from: string, to: string): void {
    const bytes = this.#bytes(checkPath(from));
    this.create(to, '');
    this.#planned.set(checkPath(to), bytes);
  }

  /** Plans a file's deletion. */
  remove(path: string): void {
    this.#planned.set(this.#checkWritable(path), undefined);
  }

  /** The planned edits that differ from the disk. */
  changes(): FileChange[] {
    return [...this.#planned]
      .map(([path, after]) => {
        const found = this.#locate(path);
        return { path, after, before: found && fs.readFileSync(found.real) };
      })
      .filter(({ before, after }) =>
        before && after ? !before.equals(after) : before !== after,
      );
  }

  #isRemoved(path: string): boolean {
    return this.#planned.has(path) && !this.#planned.get(path);
  }

  #plannedUnder(folder: string): string[] {
    return [...this.#planned.keys()].filter(
      path =>
        path !== folder && isWithin(folder, path) && !this.#isRemoved(path),
    );
  }

  #entries(folder: string): fs.Dirent[] {
    const found = this.#locate(folder);
    return found?.stats.isDirectory()
      ? fs
          .readdirSync(found.real, { withFileTypes: true })
          .filter(({ name }) => name !== '.git' && name !== CHANGES_FOLDER)
      : [];
  }

  #bytes(path: string): Buffer | undefined {
    if (this.#planned.has(path)) return this.#planned.get(path);
    const found = this.#locate(path);
    if (!found) return undefined;
    if (!found.stats.isFile()) {
      throw refusal({ path }, 'Expected a file, but this is not one.');
    }
    if (found.stats.size > LIMITS.fileBytes) {
      throw refusal(
        { path },
        `The file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB. Split it.`,
      );
    }
    return fs.readFileSync(found.real);
  }

  #locate(path: string): { real: string; stats: fs.Stats } | undefined {
    const link = this.#linkOn(path);
    if (link && !this.#realPath(link)) {
      throw refusal(
        { path: link },
        'This symlink leads nowhere. Repair it, or replace it with what it should point to.',
      );
    }
    const real = this.#realPath(path);
    return real ? { real, stats: fs.statSync(real) } : undefined;
  }

  #realPath(path: string): string | undefined {
    const full = join(this.#root, path);
    if (!fs.existsSync(full)) return undefined;
    const real = fs.realpathSync(full);
    if (!isWithin('.', relative(this.#root, real).split(sep).join('/'))) {
      throw refusal(
        { path },
        'A symlink on this path leaves the checkout. Replace it with a real file or folder.',
      );
    }
    return real;
  }

  /** The outermost symlink on the way to `path`. */
  #linkOn(path: string): string | undefined {
    for (const step of [path, ...foldersAbove(path)].reverse()) {
      if (Buffer.byteLength(posix.basename(step)) > 255) return undefined;
      const stats = fs.lstatSync(join(this.#root, step), {
        throwIfNoEntry: false,
      });
      if (stats?.isSymbolicLink()) return step;
      if (!stats?.isDirectory()) return undefined;
    }
    return undefined;
  }

  #checkWritable(path: string): string {
    const normal = checkPath(path);
    const link = this.#linkOn(normal);
    if (link) {
      throw refusal(
        { path: link },
        'This is a symlink, which a pull request from the portal cannot edit. Replace it with a real file or folder, or make this change by hand.',
      );
    }
    const file = foldersAbove(normal).find(step => this.kind(step) === 'file');
    if (file) {
      throw refusal({ path: file }, 'Expected a folder, but this is a file.');
    }
    if (this.kind(normal) === 'directory') {
      throw refusal({ path }, 'Expected a file, but this is a folder.');
    }
    return normal;
  }
}
