import { posix } from 'node:path';
import {
  findOverlay,
  type OverlayInput,
  platformOf,
} from '../layout/findOverlay';
import { listOverlays, namespaceOf, type Overlay } from '../layout/Overlay';
import type { LayoutSettings } from '../layout/settings';
import { isWithin } from '../repository/paths';
import { refusal, unlessRefused } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { References } from './References';

/** The overlay to retire, and its place in the repository. */
export interface Target {
  overlay: Overlay;
  namespace: string;
  /** The folders that hold this app alone, in any environment. */
  homes: string[];
  /** The app's other environments. `namespace` is absent where it cannot be told. */
  others: { path: string; namespace?: string }[];
  /** Other apps' overlays that deploy into the same namespace of the same environment. */
  tenants: Overlay[];
  /** The environment whose cluster a demo or the like runs on, as its shared components suggest. */
  hostEnvironment?: string;
  references: References;
}

/** Puts the placeholders back into a path that was given in full. */
function generalise({ pattern, app, environment }: Overlay): string {
  const steps = pattern.split('/');
  for (const [name, value] of Object.entries({ environment, app })) {
    if (!pattern.includes(`{${name}}`) && steps.includes(value)) {
      steps[steps.lastIndexOf(value)] = `{${name}}`;
    }
  }
  return steps.join('/');
}

/** The folder named for the app, unless it lies inside an environment's. */
function appFolderOf({ pattern, app }: Overlay): string | undefined {
  const folder = pattern.match(/^.*?\{app\}[^/]*/)?.[0];
  return folder && !folder.includes('{environment}')
    ? folder.replaceAll('{app}', app)
    : undefined;
}

function otherEnvironments(
  references: References,
  overlay: Overlay,
  homes: string[],
): string[] {
  const own = references.kustomizations
    .filter(({ folder }) => homes.some(home => isWithin(home, folder)))
    // The app's folder may hold a list of its environments.
    .filter(({ folder }) => folder !== appFolderOf(overlay));
  const isOwn = (folder: string): boolean =>
    folder === overlay.path || own.some(each => each.folder === folder);
  const isBase = (folder: string): boolean => {
    const users = references.to(folder);
    const isInternal =
      users.length > 0 && users.every(({ from }) => isOwn(from.folder));
    return (
      (isInternal || posix.basename(folder) === 'base') &&
      !references.flux.some(({ path }) => path === folder)
    );
  };
  return own
    .filter(({ isComponent }) => !isComponent)
    .map(({ folder }) => folder)
    .filter(folder => !isWithin(overlay.path, folder) && !isBase(folder));
}

export async function findTarget(
  repository: Repository,
  settings: LayoutSettings,
  input: OverlayInput,
): Promise<Target> {
  const found = findOverlay(repository, settings, input);
  const overlay = { ...found, pattern: generalise(found) };
  const namespace = namespaceOf(repository, overlay);
  if (!namespace) {
    throw refusal(
      overlay,
      'It is not clear which namespace this renders, so there is nothing to assess. Set "namespace:" in its kustomization.',
    );
  }

  const namespaceAt = (path: string): string | undefined =>
    unlessRefused(() => namespaceOf(repository, { ...overlay, path }));
  const overlays = listOverlays(repository, overlay.pattern, overlay);
  const siblings = overlays
    .filter(({ app }) => app === overlay.app)
    .map(({ path }) => path);
  const homes = [appFolderOf(overlay) ?? overlay.path, ...siblings];
  const references = await References.read(repository, overlay);
  const unreadable = references.unreadable.filter(
    folder =>
      homes.some(home => isWithin(home, folder)) &&
      !isWithin(overlay.path, folder),
  );
  const others = [
    ...otherEnvironments(references, overlay, homes),
    ...unreadable,
  ].map(path => ({ path, namespace: namespaceAt(path) }));

  const strangers = overlays.filter(
    ({ app, path }) => app !== overlay.app && namespaceAt(path) === namespace,
  );
  const tenants = strangers.filter(
    ({ environment }) => environment === overlay.environment,
  );

  // With a namesake in another environment, that cluster's verdict could be the namesake's.
  const hasNamesake =
    strangers.some(each => !tenants.includes(each)) ||
    others.some(other => (other.namespace ?? namespace) === namespace);
  const platform = platformOf(repository, overlay);
  const isHosted =
    platform !== overlay.environment &&
    !hasNamesake &&
    !settings.environments[overlay.environment]?.cluster;
  const hostEnvironment = isHosted ? platform : undefined;
  return {
    overlay,
    namespace,
    homes,
    others,
    tenants,
    hostEnvironment,
    references,
  };
}
