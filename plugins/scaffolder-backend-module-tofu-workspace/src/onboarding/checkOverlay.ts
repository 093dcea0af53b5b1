import { posix } from 'node:path';
import { type Accumulation, accumulate } from '../kustomize/accumulate';
import { addsAffixTo } from '../kustomize/affixes';
import {
  type Entry,
  isKustomizationFile,
  type Kustomization,
  kustomizationOf,
  readKustomization,
} from '../kustomize/Kustomization';
import { reaches } from '../kustomize/reaches';
import type { Overlay } from '../layout/Overlay';
import { filesMentioning } from '../repository/filesMentioning';
import {
  formatPlace,
  type Place,
  refusal,
  unlessRefused,
} from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { valueAt } from '../yaml/values';

/** The component labels the Namespace by kind, so exactly one must be loaded before it runs. */
export function checkNamespace(
  root: Kustomization,
  { objects, remote, missing }: Accumulation,
  component?: Entry[],
): void {
  const [namespace, second] = objects.filter(o => o.kind === 'Namespace');
  if (second) {
    throw refusal(
      second.place,
      `This is a second Namespace, after ${formatPlace(namespace.place)}. A workspace belongs to one namespace: give each Namespace an overlay of its own.`,
    );
  }
  if (!namespace) {
    const unseen = [...missing, ...remote].map(({ entry }) => entry.text);
    const hint = unseen.length ? ` (${unseen.join(', ')} cannot be read)` : '';
    throw refusal(
      root.placeOf('resources'),
      `No Namespace reaches the workspace component${hint}, so it would not get the labels that deliver its credentials. List the app's namespace.yaml under "resources" here.`,
    );
  }
  if (component && !reaches(component, namespace.via)) {
    throw refusal(
      component[0].place,
      `No Namespace reaches the workspace component: ${formatPlace(namespace.place)} is loaded after it or outside it. List the workspace under "components", below what brings the Namespace.`,
    );
  }
}

/** The platform finds our objects by name, so nothing may add a prefix or suffix to them. */
export async function checkNamesKept(
  repository: Repository,
  overlay: Overlay,
  loaded: Accumulation,
  kind: string,
  way: Entry[],
): Promise<void> {
  const fail = (place: Place, what: string): never => {
    throw refusal(
      place,
      `${what} would rename the app's ${kind}, which is found by its name. Move it into a base that holds only the app's other objects.`,
    );
  };
  const checkAffixes = (kustomization: Kustomization): void => {
    for (const key of ['namePrefix', 'nameSuffix']) {
      if (valueAt(kustomization.value, key)) {
        fail(asFetched(repository, kustomization).placeOf(key), key);
      }
    }
  };

  for (const { kustomization, via } of loaded.kustomizations) {
    if (reaches(via, way)) checkAffixes(kustomization);
  }
  for (const plugin of loaded.plugins) {
    const renames =
      [kind, 'Secret'].some(each =>
        addsAffixTo(plugin, each, 'metadata/name'),
      ) && reaches(plugin.via, way);
    if (renames) fail(plugin.place, `This ${plugin.kind}`);
  }

  const files = await filesMentioning(repository, /name(Prefix|Suffix)/);
  for (const file of files.filter(isKustomizationFile)) {
    const parent = unlessRefused(() => {
      const root = kustomizationOf(repository, { path: posix.dirname(file) });
      const { kustomizations } = accumulate(repository, root);
      return kustomizations.some(k => k.kustomization.folder === overlay.path)
        ? root
        : undefined;
    });
    if (parent) checkAffixes(parent);
  }
}

/** A file that the wrapper lists and we cannot supply. One missing elsewhere is not ours to refuse. */
export function checkWrapperComplete(
  overlay: Overlay,
  { missing }: Accumulation,
  folder: string,
): void {
  const found = missing.find(({ via }) => via[0].target === folder);
  if (found && folder !== overlay.path) {
    throw refusal(
      found.entry.place,
      `"${found.entry.text}" does not exist. Restore it, or remove the entry.`,
    );
  }
}

/** Our edits move lines, and a refusal must name the line that the user sees. */
function asFetched(
  repository: Repository,
  planned: Kustomization,
): Kustomization {
  return (
    readKustomization(repository.withoutEdits(), planned.folder) ?? planned
  );
}
