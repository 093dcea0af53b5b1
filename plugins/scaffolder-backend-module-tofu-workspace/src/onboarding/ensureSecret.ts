import { code } from '../changes/markdown';
import { type Accumulation, accumulate } from '../kustomize/accumulate';
import { ensureListed } from '../kustomize/ensureListed';
import { type Entry, kustomizationOf } from '../kustomize/Kustomization';
import { namespaceOf, type Overlay } from '../layout/Overlay';
import { isWithin, joinPath } from '../repository/paths';
import { refusal } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { createSecretFile } from '../sops/createSecretFile';
import { stringAt } from '../yaml/values';
import { type ExistingSecret, findSecret } from './findSecret';

export interface WantedSecret {
  /** The folder whose kustomization is to list it: the overlay or a wrapper. */
  folder: string;
  file: string;
  name: string;
  keys: string[];
  recipients?: string[];
}

/** Makes the overlay render a Secret. One that exists anywhere in it is kept, never replaced. */
export async function ensureSecret(
  repository: Repository,
  overlay: Overlay,
  wanted: WantedSecret,
): Promise<{ existing?: ExistingSecret; notes: string[] }> {
  const { folder, name, keys, recipients } = wanted;
  const root = kustomizationOf(repository, overlay);
  const loaded = accumulate(repository, root);
  const existing = findSecret(repository, overlay.path, loaded, name);
  if (existing) {
    const { path } = existing.place;
    if (!existing.isListed) {
      // Kustomize loads no file from outside a kustomization's folder.
      const home = isWithin(folder, path) ? folder : overlay.path;
      ensureListed(repository, home, 'resources', path);
    }
    const notes = [`The Secret ${code(name)} in ${code(path)} stays as it is.`];
    return { existing, notes };
  }

  const promised = missingFile(loaded, overlay, wanted, 'resources');
  const path = promised ?? joinPath(folder, wanted.file);
  if (repository.kind(path)) {
    throw refusal(
      { path },
      `This exists but does not hold the Secret ${name}, and is never replaced. If it is the right Secret, give its name as secretName; if not, choose another secretFile.`,
    );
  }
  const namespace = stringAt(root.value, 'namespace')
    ? undefined
    : namespaceOf(repository, overlay);
  const secret = { path, name, namespace, keys, recipients };
  const notes = await createSecretFile(repository, secret);
  ensureListed(repository, folder, 'resources', path);
  return { notes: promised ? [...notes, lostFileWarning(path)] : notes };
}

/** The file that a half-wired app lists for this purpose but does not have. */
export function missingFile(
  { missing }: Accumulation,
  overlay: Overlay,
  { folder, file }: { folder: string; file: string },
  key: Entry['key'],
): string | undefined {
  const paths = missing
    .filter(({ entry }) => entry.key === key)
    .map(({ entry }) => entry.target!)
    .filter(path => isWithin(folder, path) && /\.ya?ml$/.test(path));
  const isOnlyOne = folder !== overlay.path && paths.length === 1;
  return paths.find(path => isOnlyOne || path === joinPath(folder, file));
}

export function lostFileWarning(path: string): string {
  return `**Check before merging:** ${code(path)} was listed but missing. If it has ever been applied, restore it from Git's history instead: a new value cuts the app off from its state or backups.`;
}
