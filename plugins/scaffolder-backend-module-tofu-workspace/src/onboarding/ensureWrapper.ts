import { posix } from 'node:path';
import { type Accumulation, accumulate } from '../kustomize/accumulate';
import { ensureListed } from '../kustomize/ensureListed';
import {
  entriesOf,
  type Entry,
  isRemote,
  kustomizationOf,
  readKustomization,
} from '../kustomize/Kustomization';
import { namespaceOf, type Overlay } from '../layout/Overlay';
import type { WrapperNames } from '../layout/settings';
import { joinPath, relativePath } from '../repository/paths';
import { refusal } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { addListEntry } from '../yaml/editList';
import { toYaml } from '../yaml/render';
import { stringAt } from '../yaml/values';
import type { WrapperKind } from './WrapperKind';
import { findWrapper, isSharedComponent } from './wrapperNames';

export function loadOverlay(
  repository: Repository,
  overlay: Overlay,
): Accumulation {
  return accumulate(repository, kustomizationOf(repository, overlay));
}

/** The entries by which an overlay pulls in the shared component, if it does. */
export function wayToComponent(
  repository: Repository,
  overlay: Overlay,
  loaded: Accumulation,
  kind: WrapperKind,
  component?: string,
): Entry[] | undefined {
  const isShared = (entry: Entry): boolean =>
    (entry.target ?? entry.text) === component ||
    isSharedComponent(repository, overlay, kind, entry);
  const shared = [...loaded.kustomizations, ...loaded.remote].findLast(
    ({ via }) => via.length > 0 && isShared(via[via.length - 1]),
  );
  // An app may also write its TofuWorkspace out; a second one would not build.
  const written =
    kind.id === 'workspace' ? loaded.objects.find(kind.provides) : undefined;
  return shared?.via ?? written?.via.slice(0, -1);
}

/**
 * Makes the overlay pull in the shared component, keeping whatever part of the
 * wiring exists. Returns the folder for the app's own files: the wrapper, or
 * the overlay where that pulls the component in without one.
 * @param indexAmong - the wrapper's position among the overlay's components
 */
export function ensureWrapper(
  repository: Repository,
  overlay: Overlay,
  kind: WrapperKind,
  names: WrapperNames,
  indexAmong: (components: Entry[]) => number,
): string {
  const loaded = loadOverlay(repository, overlay);
  const found = findWrapper(repository, overlay, kind);
  const folder = found?.wrapper.folder ?? joinPath(overlay.path, names.folder);
  const way = wayToComponent(
    repository,
    overlay,
    loaded,
    kind,
    names.component,
  );
  if (way && way[0]?.target !== folder) return overlay.path;
  if (way && way[0].key !== 'components') throw notAComponent(way[0].place);

  if (found) {
    checkComponent(repository, found.shared.target, found.shared.place);
  } else if (!way) {
    const local = isRemote(names.component) ? undefined : names.component;
    checkComponent(repository, local);
    writeWrapper(repository, overlay, kind, folder, names.component);
  }
  const root = kustomizationOf(repository, overlay);
  const index = indexAmong(entriesOf(root, 'components'));
  ensureListed(repository, overlay.path, 'components', folder, index);
  return folder;
}

function writeWrapper(
  repository: Repository,
  overlay: Overlay,
  kind: WrapperKind,
  folder: string,
  component: string,
): void {
  const entry = isRemote(component)
    ? component
    : relativePath(folder, component);
  const existing = readKustomization(repository, folder);
  if (existing) {
    if (!existing.isComponent) throw notAComponent(existing.placeOf('kind'));
    repository.write(
      existing.path,
      addListEntry(existing, 'components', entry),
    );
    return;
  }

  // Without `namespace:` in the overlay, nothing else gives these objects one.
  const isSet = stringAt(
    kustomizationOf(repository, overlay).value,
    'namespace',
  );
  const value = isSet ? undefined : namespaceOf(repository, overlay);
  const patch = toYaml([{ op: 'add', path: '/metadata/namespace', value }]);
  repository.create(
    joinPath(folder, 'kustomization.yaml'),
    toYaml({
      apiVersion: 'kustomize.config.k8s.io/v1alpha1',
      kind: 'Component',
      components: [entry],
      patches: value && [{ target: kind.target, patch }],
    }),
  );
}

function checkComponent(
  repository: Repository,
  path: string | undefined,
  listedAt?: Entry['place'],
): void {
  if (!path) return;
  const shared = readKustomization(repository, path);
  if (shared && !shared.isComponent)
    throw notAComponent(shared.placeOf('kind'));
  if (shared) return;
  const parent = posix.dirname(path);
  const others = repository.list(parent).filter(name => name !== 'base');
  const hint = others.length ? ` (${parent} holds: ${others.join(', ')})` : '';
  throw listedAt
    ? refusal(
        listedAt,
        `The shared component ${path} is missing${hint}. Correct this path.`,
      )
    : refusal(
        { path },
        `The shared component is missing${hint}. Add it, or give its path or URL as the input component or under tofuWorkspace.repository in config.`,
      );
}

function notAComponent(place: Entry['place']): Error {
  return refusal(
    place,
    'This must be a Component, listed under "components": a Kustomization cannot patch the overlay\'s objects. Give it "kind: Component" and "apiVersion: kustomize.config.k8s.io/v1alpha1".',
  );
}
