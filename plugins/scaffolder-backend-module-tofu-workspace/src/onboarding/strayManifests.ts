import { type Manifest, readManifests } from '../kustomize/accumulate';
import { readKustomization } from '../kustomize/Kustomization';
import { foldersAbove, isWithin } from '../repository/paths';
import { unlessRefused } from '../repository/refusal';
import type { Repository } from '../repository/Repository';

/**
 * The objects in an overlay's files whose text matches, listed or not and under
 * any file name. A file that might hold one but cannot be read is refused.
 */
export function strayManifests(
  repository: Repository,
  overlayPath: string,
  matches: (text: string) => boolean,
): Manifest[] {
  // An overlay at the repository's root may have other environments below it.
  const isInAnotherOverlay = (path: string): boolean =>
    overlayPath === '.' &&
    foldersAbove(path).some(
      folder =>
        !isWithin(folder, overlayPath) &&
        readKustomization(repository, folder)?.isComponent === false,
    );

  return repository.filesUnder(overlayPath).flatMap(path => {
    const isYaml = /\.(ya?ml|json)$/i.test(path);
    const text = isYaml
      ? repository.read(path)
      : unlessRefused(() => repository.read(path));
    if (!text || !matches(text) || isInAnotherOverlay(path)) return [];
    const read = (): Manifest[] => readManifests(repository, path);
    return isYaml ? read() : (unlessRefused(read) ?? []);
  });
}
