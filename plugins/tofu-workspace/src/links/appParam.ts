import type { AppRef } from 'backstage-plugin-tofu-workspace-common';

/** An app's name on screen, and the `app` parameter of the tab and the page. */
export function formatApp({ cluster, namespace }: AppRef): string {
  return `${cluster}/${namespace}`;
}

export function parseApp(text: string): AppRef | undefined {
  // A cluster's name may hold slashes; a namespace cannot.
  const [, cluster, namespace] = /^(.+)\/([^/]+)$/.exec(text) ?? [];
  return cluster ? { cluster, namespace } : undefined;
}

export function pathToApp(
  path: string,
  app: AppRef,
  keep?: URLSearchParams,
): string {
  const params = new URLSearchParams(keep);
  params.set('app', formatApp(app));
  return `${path}?${params}`;
}
