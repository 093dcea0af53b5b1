import { posix } from 'node:path';
import { isWithin, joinPath } from '../repository/paths';
import { type Place, refusal } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { parseYaml, type YamlDocument } from '../yaml/parseYaml';
import { isRecord, keysAt, valueAt } from '../yaml/values';

export const KUSTOMIZATION_FILES = [
  'kustomization.yaml',
  'kustomization.yml',
  'Kustomization',
];

/** The lists that name other files or folders. */
export type ListKey =
  | 'resources'
  | 'bases'
  | 'components'
  | 'generators'
  | 'transformers'
  | 'patchesStrategicMerge';

// Kustomize ignores case in keys; with these, we would miss or duplicate one.
const READ_KEYS = [
  'kind',
  'namespace',
  'namePrefix',
  'nameSuffix',
  'resources',
  'bases',
  'components',
  'transformers',
  'patches',
  'secretGenerator',
];

export interface Kustomization extends YamlDocument {
  folder: string;
  isComponent: boolean;
}

export interface Entry {
  key: ListKey;
  index: number;
  /** As written. */
  text: string;
  /** From the repository's root. Absent for a remote URL and for inline YAML. */
  target?: string;
  place: Place;
}

export function isKustomizationFile(path: string): boolean {
  return KUSTOMIZATION_FILES.includes(posix.basename(path));
}

export function isRemote(reference: string): boolean {
  return /^([a-z][a-z0-9+.-]*:(\/\/|:)|[\w.-]+@[\w.-]+:|github\.com[/:])/i.test(
    reference,
  );
}

/** A folder's kustomization, under any of its three names. */
export function readKustomization(
  repository: Repository,
  folder: string,
): Kustomization | undefined {
  const [path, second] = KUSTOMIZATION_FILES.map(name =>
    joinPath(folder, name),
  ).filter(candidate => repository.kind(candidate));
  if (!path) return undefined;
  if (second) {
    throw refusal(
      { path: second },
      `${path} exists too, and kustomize accepts only one. Delete one of them.`,
    );
  }

  const [document, ignored] = parseYaml(path, repository.read(path)!);
  if (ignored) {
    throw refusal(
      ignored.placeOf(),
      'Kustomize ignores this second YAML document. Merge it into the first, or delete it.',
    );
  }
  if (!isRecord(document?.value)) {
    throw refusal(
      { path, line: 1 },
      'The file is empty or not a YAML map. A kustomization starts with "kind: Kustomization" or "resources:".',
    );
  }
  for (const key of keysAt(document.value)) {
    const meant = READ_KEYS.find(k => k.toLowerCase() === key.toLowerCase());
    if (meant && meant !== key) {
      throw refusal(document.placeOf(key), `Spell "${key}" as "${meant}".`);
    }
  }
  const isComponent = document.value.kind === 'Component';
  return { ...document, folder: joinPath(folder), isComponent };
}

/** The kustomization of an overlay or another folder that must have one, as planned so far. */
export function kustomizationOf(
  repository: Repository,
  { path }: { path: string },
): Kustomization {
  const kustomization = readKustomization(repository, path);
  if (!kustomization) {
    throw refusal({ path }, 'The folder has no kustomization.yaml.');
  }
  return kustomization;
}

/** A list's entries, resolved, so that `./workspace` and `workspace/` are the same. */
export function entriesOf(kustomization: Kustomization, key: ListKey): Entry[] {
  const list = valueAt(kustomization.value, key) ?? [];
  if (!Array.isArray(list)) {
    throw refusal(
      kustomization.placeOf(key),
      `"${key}" is not a list. Write each entry on its own line, after "- ".`,
    );
  }
  return list.map((text, index) => {
    const place = kustomization.placeOf(key, index);
    if (typeof text !== 'string' || !text) {
      throw refusal(
        place,
        `This entry of "${key}" is empty or not text. Remove it, or quote it.`,
      );
    }
    if (isRemote(text) || /\n|^\s*\{/.test(text)) {
      return { key, index, text, place };
    }
    const target = joinPath(kustomization.folder, text);
    if (text.startsWith('/') || !isWithin('.', target)) {
      throw refusal(
        place,
        `"${text}" leaves the checkout. Refer to a path inside the repository, or to a remote URL.`,
      );
    }
    return { key, index, text, target, place };
  });
}
