import { readManifests } from '../kustomize/accumulate';
import {
  entriesOf,
  isKustomizationFile,
  kustomizationOf,
} from '../kustomize/Kustomization';
import type { Overlay } from '../layout/Overlay';
import { loadOverlay } from '../onboarding/ensureWrapper';
import { routesOf } from '../onboarding/routes';
import { isWithin, joinPath } from '../repository/paths';
import { refusal } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { addListEntry } from '../yaml/editList';
import { type KeyPath, parseYaml } from '../yaml/parseYaml';
import { toYaml } from '../yaml/render';
import { setValue } from '../yaml/setValue';
import { stringAt } from '../yaml/values';

function set(
  repository: Repository,
  { path, index }: { path: string; index: number },
  keys: KeyPath,
  value: string,
): void {
  const document = parseYaml(path, repository.read(path)!)[index];
  repository.write(path, setValue(document, keys, value));
}

/** Moves a copied overlay into its own namespace. */
export function retargetNamespace(
  repository: Repository,
  overlay: Overlay,
  from: string | undefined,
  to: string,
): void {
  const files = repository
    .filesUnder(overlay.path)
    .filter(path => /\.ya?ml$/.test(path));
  for (const path of files) {
    for (const { kind, value, document } of readManifests(repository, path)) {
      let keys = ['metadata', kind === 'Namespace' ? 'name' : 'namespace'];
      if (isKustomizationFile(path)) keys = ['namespace'];
      if (document && from && stringAt(value, ...keys) === from) {
        set(repository, document, keys, to);
      }
    }
  }
  set(repository, kustomizationOf(repository, overlay), ['namespace'], to);
}

/** Points a copied overlay at another cluster's variant of each shared component or base that has one. */
export function retargetPlatform(
  repository: Repository,
  overlay: Overlay,
  from: string,
  to: string,
): void {
  const ending = new RegExp(`/${from}(?=/?($|\\?))`);
  for (const file of repository
    .filesUnder(overlay.path)
    .filter(isKustomizationFile)) {
    const kustomization = kustomizationOf(repository, {
      path: joinPath(file, '..'),
    });
    for (const key of ['resources', 'components'] as const) {
      for (const { index, text, target } of entriesOf(kustomization, key)) {
        if (!ending.test(text) || (target && isWithin(overlay.path, target)))
          continue;
        const variant = target?.replace(ending, `/${to}`);
        if (variant && !repository.kind(variant)) {
          throw refusal(
            { path: variant },
            `The shared component is missing. The app uses ${target}, and another cluster needs its own: add it first.`,
          );
        }
        set(
          repository,
          kustomization,
          [key, index],
          text.replace(ending, `/${to}`),
        );
      }
    }
  }
}

/**
 * Gives each route of a copied overlay hostnames of its own, since two
 * workspaces cannot own one DNS record. Returns the new ones.
 */
export function retargetHostnames(
  repository: Repository,
  overlay: Overlay,
  source: Overlay,
): string[] {
  const rename = (hostname: string): string => {
    const [first, ...rest] = hostname.split('.');
    const stem = first.replace(new RegExp(`-${source.environment}$`), '');
    const label = `${stem}${stem === '*' ? '.' : '-'}${overlay.environment}`;
    return [label, ...rest].join('.');
  };

  return routesOf(loadOverlay(repository, overlay)).flatMap(route => {
    const { document, name, place } = route.manifest;
    const hostnames = route.hostnames.map(rename);
    if (!hostnames.length) return [];
    if (document && !route.isPatched && isWithin(overlay.path, place.path)) {
      hostnames.forEach((hostname, at) =>
        set(repository, document, ['spec', 'hostnames', at], hostname),
      );
    } else {
      const root = kustomizationOf(repository, overlay);
      const patch = toYaml([
        { op: 'add', path: '/spec/hostnames', value: hostnames },
      ]);
      repository.write(
        root.path,
        addListEntry(root, 'patches', {
          target: { kind: 'HTTPRoute', name },
          patch,
        }),
      );
    }
    return hostnames;
  });
}
