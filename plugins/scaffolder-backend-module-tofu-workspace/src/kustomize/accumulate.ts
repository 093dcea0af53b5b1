import { LIMITS } from '../repository/limits';
import { joinPath } from '../repository/paths';
import { type Place, refusal } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { parseYaml, type YamlDocument } from '../yaml/parseYaml';
import { listAt, stringAt, valueAt } from '../yaml/values';
import {
  entriesOf,
  type Entry,
  type Kustomization,
  readKustomization,
} from './Kustomization';

/** Where something was met on the way through the bases and components. */
export interface Reached {
  /** The entries that lead to it, starting in the first kustomization. */
  via: Entry[];
}

/** A Kubernetes object, or a generator's or transformer's config, as written. */
export interface Manifest extends Reached {
  kind?: string;
  name?: string;
  value: unknown;
  place: Place;
  /** Absent for an item of a `List`. */
  document?: YamlDocument;
}

export interface Patch extends Reached {
  target?: unknown;
  /** A strategic merge patch, or a list of JSON operations. */
  value: unknown;
  place: Place;
}

/** What kustomize would load for a folder, in its order, before any transformer runs. */
export interface Accumulation {
  objects: Manifest[];
  plugins: Manifest[];
  patches: Patch[];
  /** Each one after those that it includes, as their transformers run. */
  kustomizations: (Reached & { kustomization: Kustomization })[];
  remote: (Reached & { entry: Entry })[];
  missing: (Reached & { entry: Entry })[];
}

/** Follows local bases and components. Remote and missing ones are only noted. */
export function accumulate(
  repository: Repository,
  root: Kustomization,
): Accumulation {
  const result: Accumulation = {
    objects: [],
    plugins: [],
    patches: [],
    kustomizations: [],
    remote: [],
    missing: [],
  };
  let followed = 0;

  function follow(entry: Entry, above: Entry[], into: Manifest[]): void {
    const via = [...above, entry];
    const { target, place, key } = entry;
    if (++followed > LIMITS.filesPerOverlay) {
      throw refusal(
        root,
        `This loads more than the limit of ${LIMITS.filesPerOverlay} files.`,
      );
    }
    if (!target) {
      if (into === result.objects) result.remote.push({ entry, via });
      else into.push(...inlineManifests(entry, via));
      return;
    }
    const kind = repository.kind(target);
    if (kind === 'file' && key !== 'components') {
      into.push(...readManifests(repository, target, via));
      return;
    }
    const child = kind && readKustomization(repository, target);
    if (!child) {
      result.missing.push({ entry, via });
      return;
    }
    checkInclusion(entry, child);
    if (via.length > LIMITS.kustomizationDepth) {
      throw refusal(
        place,
        `Kustomizations include each other in a circle, or deeper than the limit of ${LIMITS.kustomizationDepth} levels.`,
      );
    }
    visit(child, via, into);
  }

  function visit(
    kustomization: Kustomization,
    via: Entry[],
    into: Manifest[],
  ): void {
    for (const key of ['resources', 'bases', 'components'] as const) {
      entriesOf(kustomization, key).forEach(entry => follow(entry, via, into));
    }
    for (const key of ['generators', 'transformers'] as const) {
      for (const entry of entriesOf(kustomization, key)) {
        follow(entry, via, result.plugins);
      }
    }
    result.patches.push(...patchesOf(repository, kustomization, via));
    result.kustomizations.push({ kustomization, via });
  }

  visit(root, [], result.objects);
  return result;
}

/** The objects in a file, with `List`s opened. */
export function readManifests(
  repository: Repository,
  path: string,
  via: Entry[] = [],
): Manifest[] {
  return parseYaml(path, repository.read(path) ?? '').flatMap(document => {
    const items = listAt(document.value, 'items');
    return stringAt(document.value, 'kind')?.endsWith('List') && items.length
      ? items.map((item, at) =>
          manifestOf(item, document.placeOf('items', at), via),
        )
      : [{ ...manifestOf(document.value, document.placeOf(), via), document }];
  });
}

function manifestOf(value: unknown, place: Place, via: Entry[]): Manifest {
  const kind = stringAt(value, 'kind');
  return { kind, name: stringAt(value, 'metadata', 'name'), value, place, via };
}

function inlineManifests({ text, place }: Entry, via: Entry[]): Manifest[] {
  return parseYaml(place.path, text).map(({ value }) =>
    manifestOf(value, place, via),
  );
}

function checkInclusion(entry: Entry, child: Kustomization): void {
  if (child.isComponent && entry.key !== 'components') {
    throw refusal(
      entry.place,
      `"${entry.text}" is a Component. Move it from "${entry.key}" to "components".`,
    );
  }
  if (!child.isComponent && entry.key === 'components') {
    throw refusal(
      child.placeOf('kind'),
      `${entry.place.path} lists this under "components". Give it "kind: Component" and "apiVersion: kustomize.config.k8s.io/v1alpha1".`,
    );
  }
}

function patchesOf(
  repository: Repository,
  kustomization: Kustomization,
  via: Entry[],
): Patch[] {
  const { folder, path, value: fields } = kustomization;
  const load = (place: Place, file?: string, text = ''): YamlDocument[] =>
    file
      ? parseYaml(file, repository.read(file) ?? '')
      : parseYaml(`${path}:${place.line} (inline patch)`, text);

  const merges = entriesOf(kustomization, 'patchesStrategicMerge').flatMap(
    ({ place, target, text }) =>
      load(place, target, text).map(({ value }) => ({ value, place, via })),
  );
  const others = ['patches', 'patchesJson6902'].flatMap(key =>
    listAt(fields, key).flatMap((patch, index) => {
      const place = kustomization.placeOf(key, index);
      const file = stringAt(patch, 'path');
      const target = valueAt(patch, 'target');
      return load(
        place,
        file && joinPath(folder, file),
        stringAt(patch, 'patch'),
      ).map(({ value }) => ({ target, value, place, via }));
    }),
  );
  return [...merges, ...others];
}

/** The kind that a patch is aimed at, if it names one. */
export function patchedKind({ target, value }: Patch): string | undefined {
  return stringAt(target, 'kind') ?? stringAt(value, 'kind');
}
