import type { ModuleCall } from 'backstage-plugin-tofu-workspace-common';

/** A module call, with how firmly a Git source is pinned. */
export interface ModuleSource extends ModuleCall {
  /** `none` has no ref. `branch` has one that looks like neither a version nor a commit. */
  pin?: 'none' | 'branch';
}

const GIT =
  /^(git::|git@|ssh:\/\/|github\.com\/|gitlab\.com\/|bitbucket\.org\/)|\.git(\/\/|\?|$)/;
// The cluster cannot ask the Git host, so a tag is told from a branch by its look.
const FIXED_REF =
  /^[\da-f]{7,64}$|^refs\/tags\/|^v\d+$|^v?\d+\.\d+(\.\d+)*([-+][\w.+-]+)?$|[/_-]v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/;

/** Drops credentials and the query, which can hold an SSH key or a signature. */
export function readModuleSource(
  name: string,
  address?: string,
  version?: string,
): ModuleSource {
  if (address === undefined) {
    return { name, version };
  }
  const [location, query] = address.split('?');
  const source = location.replace(/(:\/\/)(?!git@[^@]*$).*@/, '$1');
  const ref = new URLSearchParams(query).get('ref') || undefined;
  if (!GIT.test(address) || /^\.\.?\//.test(address)) {
    return { name, source, version };
  }
  if (!ref) {
    return { name, source, pin: 'none' };
  }
  const fixed = FIXED_REF.test(ref) && !ref.startsWith('refs/heads/');
  return { name, source, version: ref, pin: fixed ? undefined : 'branch' };
}
