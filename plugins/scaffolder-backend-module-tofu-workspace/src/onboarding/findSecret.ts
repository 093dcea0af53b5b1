import { posix } from 'node:path';
import type { Accumulation, Manifest } from '../kustomize/accumulate';
import { joinPath } from '../repository/paths';
import { formatPlace, type Place, refusal } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { keysAt, listAt, stringAt, valueAt } from '../yaml/values';
import { strayManifests } from './strayManifests';

export interface ExistingSecret {
  place: Place;
  /** Whether the overlay loads it already. */
  isListed: boolean;
  /** Absent when another tool supplies the values. */
  keys?: string[];
}

const CIPHERTEXT = 'ENC[AES256_GCM';

/**
 * Whatever supplies a Secret of this name already, in the overlay's render or
 * anywhere in its folder. Refuses one that is not safely encrypted.
 */
export function findSecret(
  repository: Repository,
  overlayPath: string,
  loaded: Accumulation,
  name: string,
): ExistingSecret | undefined {
  const stray = strayManifests(
    repository,
    overlayPath,
    text => text.includes(name) || text.includes(CIPHERTEXT),
  );
  const hidden = [...loaded.objects, ...stray].find(
    ({ kind, name: its }) =>
      kind?.startsWith(CIPHERTEXT) || its?.startsWith(CIPHERTEXT),
  );
  if (hidden) {
    throw refusal(
      hidden.place,
      `The kind or name of this object is encrypted, so kustomize cannot load it, and it may be the Secret ${name}. Encrypt the same values again with "encrypted_regex: ^(data|stringData)$".`,
    );
  }

  const supplies = (manifest: Manifest): boolean => secretOf(manifest) === name;
  const listed = loaded.objects.find(supplies);
  if (listed) return { ...inspect(listed), isListed: true };
  const generated = findGenerated(repository, loaded, name);
  if (generated) return { place: generated, isListed: true };

  const [unlisted, second] = stray.filter(supplies);
  if (second) {
    throw refusal(
      second.place,
      `${formatPlace(unlisted.place)} holds a Secret ${name} too, and the overlay lists neither. List the one in use under "resources".`,
    );
  }
  return (
    unlisted && {
      ...inspect(unlisted),
      isListed: pluginFiles(loaded).includes(unlisted.place.path),
    }
  );
}

/** The name of the Secret that an object is, or has an operator make. */
export function secretOf({ kind, name, value }: Manifest): string | undefined {
  switch (kind) {
    case 'Secret':
      return name;
    case 'ExternalSecret':
      return stringAt(value, 'spec', 'target', 'name') ?? name;
    case 'SealedSecret':
      return stringAt(value, 'spec', 'template', 'metadata', 'name') ?? name;
    default:
      return undefined;
  }
}

export function secretKeysOf({ value }: Manifest): string[] {
  return [...keysAt(value, 'stringData'), ...keysAt(value, 'data')];
}

/** The files that a `secretGenerator` entry reads, from the kustomization's folder. */
export function generatorFiles(generator: unknown): string[] {
  return [...listAt(generator, 'files'), ...listAt(generator, 'envs')].map(
    file => String(file).replace(/^[^=]*=/, ''),
  );
}

function inspect(manifest: Manifest): Omit<ExistingSecret, 'isListed'> {
  const { kind, value, place, document } = manifest;
  if (kind !== 'Secret') return { place };
  const isSops = Boolean(stringAt(value, 'sops', 'mac'));
  for (const field of ['stringData', 'data']) {
    for (const key of keysAt(value, field)) {
      const text = String(valueAt(value, field, key) ?? '');
      const isVariable = /^\$\{\w+\}$/.test(text);
      if (!isVariable && !(isSops && text.startsWith(CIPHERTEXT))) {
        throw plaintext(document?.placeOf(field, key) ?? place);
      }
    }
  }
  return { place, keys: secretKeysOf(manifest) };
}

function findGenerated(
  repository: Repository,
  loaded: Accumulation,
  name: string,
): Place | undefined {
  for (const { kustomization } of loaded.kustomizations) {
    const generators = listAt(kustomization.value, 'secretGenerator');
    const index = generators.findIndex(each => stringAt(each, 'name') === name);
    if (index < 0) continue;
    const place = kustomization.placeOf('secretGenerator', index);
    const isEncrypted = generatorFiles(generators[index]).every(file =>
      repository
        .read(joinPath(kustomization.folder, file))
        ?.includes(CIPHERTEXT),
    );
    if (!isEncrypted || listAt(generators[index], 'literals').length) {
      throw plaintext(place);
    }
    return place;
  }
  return undefined;
}

/** The files that generator plugins, such as KSOPS, load. */
function pluginFiles({ plugins }: Accumulation): string[] {
  return plugins.flatMap(({ value, place }) =>
    generatorFiles(value).map(file =>
      joinPath(posix.dirname(place.path), file),
    ),
  );
}

function plaintext(place: Place): Error {
  return refusal(
    place,
    'This Secret holds a plaintext value, one that SOPS has not encrypted. Encrypt it with "sops encrypt --in-place" and keep the value: what it protects cannot be read with another.',
  );
}
