import { entriesOf, kustomizationOf } from '../../kustomize/Kustomization';
import { isWithin } from '../../repository/paths';
import { refusal } from '../../repository/refusal';
import type { Repository } from '../../repository/Repository';
import { removeListEntry } from '../../yaml/editList';
import { parseYaml } from '../../yaml/parseYaml';
import { endOf, Source } from '../../yaml/Source';
import { pairAt, verified } from '../../yaml/splices';
import { keysAt, valueAt } from '../../yaml/values';
import type { Reference } from '../References';
import type { Target } from '../Target';

function dropEntry(
  repository: Repository,
  { from, target }: Reference,
  key: 'resources' | 'bases',
): void {
  const current = kustomizationOf(repository, { path: from.folder });
  const { index } = entriesOf(current, key).find(e => e.target === target)!;
  let text = removeListEntry(current, key, index);

  // Kustomize calls a file with only null lists empty, and fails.
  const [shorter] = parseYaml(from.path, text);
  if (valueAt(shorter.value, key) === null) {
    const colon = text.indexOf(':', endOf(pairAt(shorter, [key]).pair)) + 1;
    const candidate = new Source(text).replace(colon, colon, ' []');
    text = verified(shorter, [key], [], [candidate]);
  }
  repository.write(from.path, text);
}

/** Whether the folder holds nothing but a kustomization that lists nothing. */
function isEmptyShell(repository: Repository, folder: string): boolean {
  const current = kustomizationOf(repository, { path: folder });
  return (
    repository.filesUnder(folder).length === 1 &&
    entriesOf(current, 'resources').length === 0 &&
    keysAt(current.value).every(key =>
      ['apiVersion', 'kind', 'resources'].includes(key),
    )
  );
}

/** Takes deleted paths out of the lists that deploy the app, and refuses where they are borrowed. */
export function dropReferences(
  repository: Repository,
  { overlay, homes, others, references }: Target,
  gone: string[],
): void {
  for (const reference of references.all) {
    const { from, keys, target } = reference;
    if (!gone.includes(target) || !repository.kind(from.path)) {
      continue;
    }
    const [key] = keys;
    const isPart = target !== overlay.path && isWithin(overlay.path, target);
    const isSibling = others.some(({ path }) => isWithin(path, from.folder));
    if ((key !== 'resources' && key !== 'bases') || isPart || isSibling) {
      throw refusal(
        from.placeOf(...keys),
        `This uses ${target}, which would be deleted with ${overlay.path}. Give it a copy of its own first.`,
      );
    }
    dropEntry(repository, reference, key);

    const isOwnList = others.length === 0 && homes.includes(from.folder);
    if (isOwnList && isEmptyShell(repository, from.folder)) {
      repository.remove(from.path);
    }
  }
}
