import {
  type Accumulation,
  type Manifest,
  type Patch,
  patchedKind,
} from '../kustomize/accumulate';
import { reaches } from '../kustomize/reaches';
import type { LayoutSettings } from '../layout/settings';
import { listAt, stringAt, valueAt } from '../yaml/values';

export interface Route {
  manifest: Manifest;
  hostnames: string[];
  isPatched: boolean;
  /** Whether a patch does more to it than we can follow. */
  isUncertain: boolean;
}

/** An overlay's HTTPRoutes, with the patches that replace their hostnames applied. */
export function routesOf({ objects, patches }: Accumulation): Route[] {
  return objects
    .filter(({ kind }) => kind === 'HTTPRoute')
    .map(manifest => {
      const spec = valueAt(manifest.value, 'spec');
      const route: Route = {
        manifest,
        hostnames: listAt(spec, 'hostnames').map(String),
        isPatched: false,
        isUncertain: false,
      };
      patches
        .filter(patch => aimsAt(patch, manifest))
        .forEach(patch => applyPatch(route, patch));
      return route;
    });
}

/** A route's references to internal gateways. */
export function internalParents(
  { manifest }: Route,
  { internalRoutes }: LayoutSettings,
): unknown[] {
  return listAt(manifest.value, 'spec', 'parentRefs').filter(
    parent =>
      (stringAt(parent, 'kind') ?? 'Gateway') === 'Gateway' &&
      internalRoutes.gateways.includes(stringAt(parent, 'name') ?? ''),
  );
}

/** The hostnames of a route that get a DNS record. */
export function internalHostnames(
  route: Route,
  settings: LayoutSettings,
): string[] {
  const { hostnameSuffixes, labels } = settings.internalRoutes;
  const isInternal =
    internalParents(route, settings).length > 0 ||
    labels.some(label => {
      const [key, value] = label.split('=');
      return valueAt(route.manifest.value, 'metadata', 'labels', key) === value;
    });
  return route.hostnames.filter(
    hostname =>
      isInternal || hostnameSuffixes.some(suffix => hostname.endsWith(suffix)),
  );
}

function aimsAt(patch: Patch, { name, via }: Manifest): boolean {
  const aimed = patch.target
    ? stringAt(patch.target, 'name')
    : stringAt(patch.value, 'metadata', 'name');
  return (
    patchedKind(patch) === 'HTTPRoute' &&
    reaches(patch.via, via) &&
    (aimed === name || !/^[\w-]+$/.test(aimed ?? ''))
  );
}

function applyPatch(route: Route, { value, target }: Patch): void {
  const text = JSON.stringify(value);
  route.isPatched ||= text.includes('hostnames');
  const isSelective = /Selector"|"name":"[^"]*[^\w"-]/.test(
    JSON.stringify(target ?? {}),
  );
  if (/parentRefs|\$patch/.test(text) || (isSelective && route.isPatched)) {
    route.isUncertain = true;
  }
  const merged = valueAt(value, 'spec', 'hostnames');
  if (Array.isArray(merged)) route.hostnames = merged.map(String);

  for (const operation of listAt(value)) {
    const [op, path] = ['op', 'path'].map(key => stringAt(operation, key));
    const given = valueAt(operation, 'value');
    const index = path?.match(/^\/spec\/hostnames\/(\d+)$/)?.[1];
    if (path === '/spec/hostnames' && Array.isArray(given)) {
      route.hostnames = given.map(String);
    } else if (index && op === 'replace') {
      route.hostnames[Number(index)] = String(given);
    } else if (path === '/spec' || path?.startsWith('/spec/hostnames')) {
      route.isUncertain = true;
    }
  }
}
