import { posix } from 'node:path';
import { InputError } from '@backstage/errors';
import { accumulate } from '../kustomize/accumulate';
import { kustomizationOf, readKustomization } from '../kustomize/Kustomization';
import { checkPath, isWithin } from '../repository/paths';
import { refusal, unlessRefused } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { checkName, DEFAULT_ENVIRONMENT, fill } from './names';
import {
  kustomizationFolders,
  listOverlays,
  namespaceOf,
  type Overlay,
} from './Overlay';
import type { LayoutSettings } from './settings';

const DEFAULT_PATTERN = 'k8s/apps/{app}/{environment}';

export interface OverlayInput {
  app: string;
  environment?: string;
  overlayPath?: string;
}

/**
 * Finds the overlay whose folders are named `app` and `environment`, or else
 * the one that renders the namespace `app` on that environment's cluster.
 */
export function findOverlay(
  repository: Repository,
  settings: LayoutSettings,
  input: OverlayInput,
): Overlay {
  const named = namedOverlay(repository, settings, input);
  const { app, environment, pattern } = named;
  const exists = readKustomization(repository, named.path) !== undefined;
  const rendersApp = (overlay: Overlay): boolean =>
    unlessRefused(() => namespaceOf(repository, overlay)) === app;
  if (exists && rendersApp(named)) return named;

  const byNamespace = listOverlays(repository, pattern, named).filter(
    rendersApp,
  );
  const found = [
    ...(exists ? [named] : []),
    ...byNamespace.filter(
      overlay =>
        overlay.environment === environment ||
        (!exists && runsOn(repository, settings, overlay, environment)),
    ),
  ];
  if (found.length === 1) return found[0];
  if (found.length) {
    throw new InputError(
      `"${app}" in ${environment} could mean ${found.map(({ path }) => path).join(' or ')}. Name one with the input overlayPath.`,
    );
  }
  const others = byNamespace.map(overlay => overlay.environment);
  throw refusal(
    named,
    others.length
      ? `There is no overlay here. The namespace "${app}" is in the environment ${others.join(' and ')}; did you mean that?`
      : `There is no overlay here, and no other renders the namespace "${app}". Check the app and the environment, or give the layout in tofuWorkspace.repository.overlayPath.`,
  );
}

/** Where the overlay with these folder names is, or would be. */
export function namedOverlay(
  repository: Repository,
  settings: LayoutSettings,
  input: OverlayInput,
): Overlay {
  const names = {
    app: checkName('app', input.app),
    environment: checkName(
      'environment',
      input.environment || DEFAULT_ENVIRONMENT,
    ),
  };
  const pattern = checkPath(
    input.overlayPath ||
      settings.overlayPath ||
      learnPattern(repository, names),
  );
  return { ...names, pattern, path: fill(pattern, names) };
}

/** The default layout where the repository uses it, else the one that its overlays show. */
function learnPattern(
  repository: Repository,
  names: Pick<Overlay, 'app' | 'environment'>,
): string {
  if (repository.kind(fill(DEFAULT_PATTERN, names))) return DEFAULT_PATTERN;

  const overlays = kustomizationFolders(repository).flatMap(path => {
    const steps = path.split('/');
    const environment = [names.environment, DEFAULT_ENVIRONMENT].find(name =>
      steps.includes(name),
    );
    const namespace =
      environment &&
      unlessRefused(() =>
        namespaceOf(repository, { ...names, path, pattern: path }),
      );
    if (!namespace) return [];
    const app = steps.includes(names.app) ? names.app : namespace;
    const pattern = steps
      .map(step => (step === app ? '{app}' : step))
      .map(step => (step === environment ? '{environment}' : step))
      .join('/');
    const isOwn = app === names.app && environment === names.environment;
    return [{ path, pattern, isOwn }];
  });
  const [own, second] = overlays.filter(({ isOwn }) => isOwn);
  if (second) {
    throw new InputError(
      `"${names.app}" in ${names.environment} could mean ${own.path} or ${second.path}. Name one with the input overlayPath.`,
    );
  }
  const usual =
    commonest(
      overlays.map(each => each.pattern).filter(each => each.includes('{app}')),
    ) ?? DEFAULT_PATTERN;
  const fits = listOverlays(repository, usual, names).some(
    ({ path }) => path === own?.path,
  );
  return own && !fits ? own.pattern : usual;
}

export function commonest<T>(values: T[]): T | undefined {
  const counts = new Map<T, number>();
  values.forEach(value => counts.set(value, (counts.get(value) ?? 0) + 1));
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Whether config or the overlay's shared components put it on another environment's cluster. */
function runsOn(
  repository: Repository,
  settings: LayoutSettings,
  overlay: Overlay,
  environment: string,
): boolean {
  const clusterOf = (name: string): string =>
    settings.environments[name]?.cluster ?? name;
  if (settings.environments[overlay.environment]?.cluster) {
    return clusterOf(overlay.environment) === clusterOf(environment);
  }
  return unlessRefused(() => platformOf(repository, overlay)) === environment;
}

/**
 * The environment whose shared components an overlay uses: its own, or, for
 * one such as a demo, that of the cluster that it runs on.
 */
export function platformOf(repository: Repository, overlay: Overlay): string {
  const { kustomizations, remote } = accumulate(
    repository,
    kustomizationOf(repository, overlay),
  );
  const shared = [...kustomizations, ...remote]
    .filter(({ via }) => via.length === 2)
    .map(({ via }) => via[1])
    .filter(({ key }) => key === 'components')
    .filter(({ target }) => !target || !isWithin(overlay.path, target))
    .map(({ target, text }) => posix.basename(target ?? text.split('?')[0]));
  if (shared.includes(overlay.environment)) return overlay.environment;
  const environments = listOverlays(repository, overlay.pattern, overlay)
    .map(({ environment }) => environment)
    .filter(name => name !== 'base');
  return (
    shared.find(name =>
      [...environments, DEFAULT_ENVIRONMENT].includes(name),
    ) ?? overlay.environment
  );
}
