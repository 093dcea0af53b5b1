import { posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import {
  isKustomizationFile,
  isRemote,
  type Kustomization,
  readKustomization,
} from '../kustomize/Kustomization';
import { isWithin, joinPath, relativePath } from '../repository/paths';
import { unlessRefused } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import type { KeyPath, YamlDocument } from '../yaml/parseYaml';
import { stringAt } from '../yaml/values';
import { findDocuments } from './findDocuments';

const FLUX_API = /kustomize\.toolkit\.fluxcd\.io\//;

/** The keys of a kustomization, at any depth, whose values name files or folders. */
const PATH_KEYS = new Set([
  ...['resources', 'bases', 'components', 'crds', 'configurations'],
  ...['generators', 'transformers', 'validators', 'patchesStrategicMerge'],
  ...['path', 'files', 'envs', 'env'],
  ...['chartHome', 'valuesFile', 'additionalValuesFiles'],
]);

export interface Reference {
  from: Kustomization;
  keys: KeyPath;
  /** From the repository's root. */
  target: string;
}

export interface FluxKustomization {
  document: YamlDocument;
  name?: string;
  /** From the repository's root. */
  path: string;
}

/** Flux reads a path from the root of its source, with or without a leading slash. */
export function fluxPath(path: string | undefined): string {
  return joinPath('.', path ?? '');
}

function referencesIn(
  from: Kustomization,
  value: unknown,
  keys: KeyPath,
): Reference[] {
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([key, child]) =>
      referencesIn(from, child, [
        ...keys,
        Array.isArray(value) ? Number(key) : key,
      ]),
    );
  }
  const key = keys.filter(each => typeof each === 'string').pop() ?? '';
  if (typeof value !== 'string' || !PATH_KEYS.has(key) || isRemote(value)) {
    return [];
  }
  const path = key === 'files' ? value.replace(/^[^=]*=/, '') : value;
  return [{ from, keys, target: joinPath(from.folder, path) }];
}

/** What refers to what, across the repository's kustomizations and Flux's, when this was made. */
export class References {
  readonly all: Reference[];

  private constructor(
    readonly kustomizations: Kustomization[],
    /** Folders whose kustomization is broken, and does not seem to name the overlay. */
    readonly unreadable: string[],
    readonly flux: FluxKustomization[],
  ) {
    this.all = kustomizations.flatMap(each =>
      referencesIn(each, each.value, []),
    );
  }

  static async read(
    repository: Repository,
    overlay: { path: string },
  ): Promise<References> {
    const kustomizations: Kustomization[] = [];
    const unreadable: string[] = [];
    for (const file of repository.filesUnder('.').filter(isKustomizationFile)) {
      // Reads are synchronous, and the portal serves requests meanwhile.
      await setImmediate();
      const folder = posix.dirname(file);
      const read = (): Kustomization | undefined =>
        readKustomization(repository, folder);
      const text = unlessRefused(() => repository.read(file));
      const found = text?.includes(relativePath(folder, overlay.path))
        ? read()
        : unlessRefused(read);
      if (found) {
        kustomizations.push(found);
      } else {
        unreadable.push(folder);
      }
    }
    const documents = await findDocuments(repository, FLUX_API, overlay.path);
    const flux = documents.map(document => ({
      document,
      name: stringAt(document.value, 'metadata', 'name'),
      path: fluxPath(stringAt(document.value, 'spec', 'path')),
    }));
    return new References(kustomizations, unreadable, flux);
  }

  to(path: string): Reference[] {
    return this.all.filter(({ target }) => target === path);
  }

  isKustomization(folder: string): boolean {
    return this.kustomizations.some(each => each.folder === folder);
  }

  /** `folder`, and every kustomization that includes it, directly or not. */
  including(folder: string): string[] {
    const found = new Set([folder]);
    for (const each of found) {
      this.to(each).forEach(({ from }) => found.add(from.folder));
    }
    return [...found];
  }

  /** Whether Flux, pointed at `path`, applies `folder`. Without a kustomization there, it takes all below. */
  applies(path: string, folder: string): boolean {
    return this.including(folder).some(each =>
      this.isKustomization(path) ? each === path : isWithin(path, each),
    );
  }
}
