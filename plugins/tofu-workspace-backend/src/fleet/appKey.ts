import type { AppRef } from 'backstage-plugin-tofu-workspace-common';

/** Unique, because a namespace cannot hold a slash. */
export function appKey({ cluster, namespace }: AppRef): string {
  return `${cluster}/${namespace}`;
}
