import { posix } from 'node:path';
import { accumulate } from '../kustomize/accumulate';
import {
  isKustomizationFile,
  kustomizationOf,
} from '../kustomize/Kustomization';
import { reaches } from '../kustomize/reaches';
import { checkPath } from '../repository/paths';
import type { Repository } from '../repository/Repository';
import { stringAt } from '../yaml/values';

/** One app in one environment. The names are those of its folders. */
export interface Overlay {
  path: string;
  app: string;
  environment: string;
  /** The layout that it follows, such as `k8s/apps/{app}/{environment}`. */
  pattern: string;
}

/** The namespace that an overlay renders: the outermost `namespace:`, else the name of its one Namespace. */
export function namespaceOf(
  repository: Repository,
  overlay: Overlay,
): string | undefined {
  const root = kustomizationOf(repository, overlay);
  const declared = stringAt(root.value, 'namespace');
  if (declared) return declared;

  const { objects, kustomizations } = accumulate(repository, root);
  const namespaces = objects.filter(({ kind }) => kind === 'Namespace');
  if (namespaces.length !== 1) return undefined;
  const [{ name, via }] = namespaces;
  const renames = kustomizations
    .filter(each => reaches(each.via, via))
    .map(({ kustomization }) => stringAt(kustomization.value, 'namespace'));
  return renames.filter(Boolean).pop() ?? name;
}

/** Every folder with a kustomization that fits the layout. `names` stand in for those that it does not hold. */
export function listOverlays(
  repository: Repository,
  pattern: string,
  names: Pick<Overlay, 'app' | 'environment'>,
): Overlay[] {
  const seen = new Set<string>();
  const expression = new RegExp(
    `^${pattern.replace(/\{(app|environment)\}|[^\w/]/g, (match, name) => {
      if (!name)
        return `\\u${match.charCodeAt(0).toString(16).padStart(4, '0')}`;
      if (seen.has(name)) return `\\k<${name}>`;
      seen.add(name);
      return `(?<${name}>[^/]+)`;
    })}$`,
  );
  const fixed = checkPath(pattern.replace(/[^/]*\{.*/, '') || '.');
  return kustomizationFolders(repository, fixed).flatMap(path => {
    const match = expression.exec(path);
    const { app, environment } = { ...names, ...match?.groups };
    return match ? [{ path, app, environment, pattern }] : [];
  });
}

export function kustomizationFolders(
  repository: Repository,
  under = '.',
): string[] {
  const files = repository.filesUnder(under).filter(isKustomizationFile);
  return [...new Set(files.map(file => posix.dirname(file)))];
}
