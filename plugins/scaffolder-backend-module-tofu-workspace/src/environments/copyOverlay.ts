import { posix } from 'node:path';
import { isDeployment } from '../flux/findDeployments';
import { type Manifest, readManifests } from '../kustomize/accumulate';
import { renamesBuckets } from '../kustomize/affixes';
import {
  isKustomizationFile,
  type Kustomization,
  kustomizationOf,
} from '../kustomize/Kustomization';
import type { Overlay } from '../layout/Overlay';
import { generatorFiles } from '../onboarding/findSecret';
import { joinPath, relativePath } from '../repository/paths';
import { refusal, unlessRefused } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { removeListEntry } from '../yaml/editList';
import { keysAt, listAt, stringAt, valueAt } from '../yaml/values';

const SECRET_TEXT = /ENC\[AES256_GCM|-----BEGIN (AGE ENC|[A-Z ]*PRIVATE KEY)/;

/**
 * Copies an overlay's folder, without its secrets, its bucket suffix and the
 * entries that list them.
 * @returns the files and generators with secrets that stayed behind
 */
export function copyOverlay(
  repository: Repository,
  source: Overlay,
  target: Overlay,
  isSameCluster: boolean,
): string[] {
  const files = repository.filesUnder(source.path);
  const folders = files.filter(isKustomizationFile).map(posix.dirname);
  const kustomizations = folders.map(path =>
    kustomizationOf(repository, { path }),
  );
  const generators = kustomizations.flatMap(({ folder, value }) =>
    listAt(value, 'secretGenerator').map(each => ({ folder, each })),
  );
  const generatorInputs = generators.flatMap(({ folder, each }) =>
    generatorFiles(each).map(file => joinPath(folder, file)),
  );
  const secrets = files.filter(
    path =>
      generatorInputs.includes(path) ||
      holds(repository, path, isSecret) ||
      SECRET_TEXT.test(unlessRefused(() => repository.read(path)) ?? ''),
  );
  const skipped = files.filter(
    path =>
      secrets.includes(path) ||
      holds(repository, path, belongsToOneEnvironment) ||
      // Another cluster has other keys.
      (posix.basename(path) === '.sops.yaml' && !isSameCluster),
  );

  const moved = (path: string): string =>
    joinPath(target.path, relativePath(source.path, path));
  const kept = files.filter(path => !skipped.includes(path));
  kept.forEach(path => repository.copy(path, moved(path)));
  for (const folder of folders) {
    dropEntries(repository, moved(folder), skipped.map(moved));
  }
  for (const path of kept.filter(isKustomizationFile)) {
    checkNoReference(repository, path, moved(path), secrets);
  }
  return [
    ...secrets.map(path => relativePath(source.path, path)),
    ...generators.map(
      ({ each }) => `secretGenerator ${stringAt(each, 'name')}`,
    ),
  ];
}

export function isSecret({ kind, value }: Manifest): boolean {
  return (
    /Secret(Generator)?$|^ksops$/.test(kind ?? '') || !!valueAt(value, 'sops')
  );
}

function belongsToOneEnvironment(manifest: Manifest): boolean {
  return (
    renamesBuckets(manifest) ||
    isDeployment(manifest) ||
    /^backstage\.io\//.test(stringAt(manifest.value, 'apiVersion') ?? '')
  );
}

/** Whether a file holds only such objects. One that mixes them with others is refused. */
function holds(
  repository: Repository,
  path: string,
  test: (manifest: Manifest) => boolean,
): boolean {
  const read = (): Manifest[] => readManifests(repository, path);
  const manifests = /\.(ya?ml|json)$/i.test(path)
    ? read()
    : (unlessRefused(read) ?? []);
  const found = manifests.find(test);
  if (found && !manifests.every(test)) {
    throw refusal(
      found.place,
      `This ${found.kind ?? 'document'} must not be copied to another environment, but shares its file with objects that must. Move it to a file of its own.`,
    );
  }
  return found !== undefined;
}

function dropEntries(
  repository: Repository,
  folder: string,
  skipped: string[],
): void {
  const read = (): Kustomization =>
    kustomizationOf(repository, { path: folder });
  const isDropped = (key: string, entry: unknown): boolean => {
    const text = typeof entry === 'string' ? entry : JSON.stringify(entry);
    const path = stringAt(entry, 'path') ?? text;
    return (
      key === 'secretGenerator' ||
      skipped.includes(joinPath(folder, path)) ||
      // Inline patches of Secrets, and inline bucket suffixes.
      (/kind"?: ?"?Secret\b|Transformer[^]*s3\/bucket/.test(text) &&
        key !== 'replacements')
    );
  };
  for (const key of keysAt(read().value)) {
    const entries = listAt(read().value, key);
    for (let index = entries.length - 1; index >= 0; index--) {
      if (!isDropped(key, entries[index])) continue;
      const kustomization = read();
      repository.write(
        kustomization.path,
        removeListEntry(kustomization, key, index, { dropKey: true }),
      );
    }
  }
}

function checkNoReference(
  repository: Repository,
  original: string,
  copy: string,
  secrets: string[],
): void {
  const text = JSON.stringify(
    readManifests(repository, copy).map(m => m.value),
  );
  const needed = secrets.find(path =>
    ['"', '=', '"./', '=./'].some(lead =>
      text.includes(`${lead}${relativePath(posix.dirname(original), path)}"`),
    ),
  );
  if (needed) {
    throw refusal(
      { path: original },
      `This needs ${needed}, which holds secrets and is never copied. Move those values into a Secret under "resources", or add the environment by hand.`,
    );
  }
}
