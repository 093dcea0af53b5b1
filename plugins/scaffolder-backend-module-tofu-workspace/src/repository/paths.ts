import { posix } from 'node:path';
import { refusal } from './refusal';

/** Joins to a path from the repository's root, without `./` or a trailing slash. The root is `.`. */
export function joinPath(...parts: string[]): string {
  return posix.join(...parts).replace(/(.)\/$/, '$1');
}

/** Whether `path` is `folder` or lies below it. */
export function isWithin(folder: string, path: string): boolean {
  return folder === '.'
    ? !/^(\/|\.\.(\/|$))/.test(path)
    : path === folder || path.startsWith(`${folder}/`);
}

/** How a kustomization in `folder` refers to `path`. */
export function relativePath(folder: string, path: string): string {
  return posix.relative(`/${folder}`, `/${path}`) || '.';
}

/** The folder that holds `path`, and each one above it up to the root. */
export function foldersAbove(path: string): string[] {
  const parent = posix.dirname(path);
  return parent === path ? [] : [parent, ...foldersAbove(parent)];
}

/** Normalises a path, and refuses one that is not a place for a repository's file. */
export function checkPath(path: string): string {
  const normal = joinPath(path);
  if (!isWithin('.', normal) || /[\\\p{Cc}]/u.test(normal)) {
    throw refusal(
      { path },
      "The path leaves the checkout or holds a backslash or control character. Give a path from the repository's root, with forward slashes.",
    );
  }
  if (/(^|\/)\.git(\/|$)/i.test(normal)) {
    throw refusal({ path }, "The path leads into Git's own folder.");
  }
  return normal;
}
