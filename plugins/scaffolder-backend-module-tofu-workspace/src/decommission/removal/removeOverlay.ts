import { accumulate } from '../../kustomize/accumulate';
import { kustomizationOf } from '../../kustomize/Kustomization';
import { foldersAbove, isWithin } from '../../repository/paths';
import { refusal } from '../../repository/refusal';
import type { Repository } from '../../repository/Repository';
import type { StageRequest } from '../StageRequest';
import type { Target } from '../Target';
import { dropReferences } from './dropReferences';
import {
  fluxNotes,
  removeFluxKustomizations,
} from './removeFluxKustomizations';
import { updateEntities } from './updateEntities';

/** The overlay and, with the app's last environment, the app's bases that nothing else uses. */
function foldersToDelete(repository: Repository, target: Target): string[] {
  const { overlay, homes, others, references } = target;
  const folders = [overlay.path];
  if (others.length > 0) {
    return folders;
  }
  const isDeleted = (path: string): boolean =>
    folders.some(folder => isWithin(folder, path));
  const isUsed = (base: string): boolean =>
    references.flux.some(({ path }) => isWithin(base, path)) ||
    references.all.some(
      ({ from, target: path }) =>
        isWithin(base, path) &&
        !isWithin(base, from.folder) &&
        !isDeleted(from.folder),
    );
  // Reversed, each base comes after those that include it.
  const bases = accumulate(repository, kustomizationOf(repository, overlay))
    .kustomizations.map(({ kustomization }) => kustomization.folder)
    .reverse();
  for (const base of bases) {
    const isOwn = homes.some(home => isWithin(home, base));
    if (isOwn && !isDeleted(base) && !isUsed(base)) {
      folders.push(base);
    }
  }
  return folders;
}

/** Every file, and every folder that Git would have: those with a file below them. */
function pathsIn(repository: Repository): Set<string> {
  return new Set(
    repository.filesUnder('.').flatMap(file => [file, ...foldersAbove(file)]),
  );
}

/** Deletes the overlay and what refers to it. Gives, in Markdown, what a reviewer should know. */
export async function removeOverlay(
  repository: Repository,
  request: StageRequest,
): Promise<string[]> {
  const { target } = request;
  if (target.overlay.path === '.') {
    throw refusal(
      target.overlay,
      'The overlay is the whole repository. Delete its Flux Kustomization by hand, then archive the repository.',
    );
  }

  const [tenant] = target.tenants;
  if (tenant) {
    throw refusal(
      tenant,
      `This deploys into the namespace "${target.namespace}" too, and could lose its volumes with it. Move it to another namespace first, or remove ${target.overlay.path} by hand.`,
    );
  }

  const before = pathsIn(repository);
  const folders = foldersToDelete(repository, target);
  const notes = await updateEntities(repository, request);
  for (const file of folders.flatMap(each => repository.filesUnder(each))) {
    repository.remove(file);
  }

  // Dropping a reference can delete a file, which others refer to in turn.
  const handled = new Set<string>();
  for (;;) {
    const after = pathsIn(repository);
    const gone = [...before].filter(p => !after.has(p) && !handled.has(p));
    if (gone.length === 0) {
      return [...notes, ...fluxNotes(request)];
    }
    gone.forEach(path => handled.add(path));
    removeFluxKustomizations(repository, target, gone);
    dropReferences(repository, target, gone);
  }
}
