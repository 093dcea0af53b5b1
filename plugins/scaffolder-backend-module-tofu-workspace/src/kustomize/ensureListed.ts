import { relativePath } from '../repository/paths';
import { refusal } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { addListEntry } from '../yaml/editList';
import { entriesOf, kustomizationOf, type ListKey } from './Kustomization';

/** Lists a path from the repository's root in a folder's kustomization, unless it is there in any spelling. */
export function ensureListed(
  repository: Repository,
  folder: string,
  key: ListKey,
  target: string,
  index?: number,
): void {
  const kustomization = kustomizationOf(repository, { path: folder });
  const entries = entriesOf(kustomization, key);
  const [first, second] = entries.filter(entry => entry.target === target);
  if (second) {
    throw refusal(
      second.place,
      `"${second.text}" is listed on line ${first.place.line} already. Remove one of the two.`,
    );
  }
  if (first) return;

  const text = relativePath(folder, target);
  const nearby = entries.filter(e => e.target && !e.text.startsWith('../'));
  const isDotted =
    !text.startsWith('../') &&
    nearby.length > 0 &&
    nearby.every(entry => entry.text.startsWith('./'));
  repository.write(
    kustomization.path,
    addListEntry(kustomization, key, isDotted ? `./${text}` : text, {
      index,
      afterKey: 'resources',
    }),
  );
}
