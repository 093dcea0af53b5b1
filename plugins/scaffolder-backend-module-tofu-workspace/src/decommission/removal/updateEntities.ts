import { posix } from 'node:path';
import { stringifyEntityRef, type Entity } from '@backstage/catalog-model';
import {
  NAMESPACE_ANNOTATION,
  namespaceTargetsOf,
  type NamespaceTarget,
} from 'backstage-plugin-tofu-workspace-common';
import { code } from '../../changes/markdown';
import { isWithin, joinPath } from '../../repository/paths';
import { refusal, unlessRefused } from '../../repository/refusal';
import type { Repository } from '../../repository/Repository';
import { removeListEntry } from '../../yaml/editList';
import { parseYaml, type YamlDocument } from '../../yaml/parseYaml';
import { setValue } from '../../yaml/setValue';
import { listAt, stringAt } from '../../yaml/values';
import { findDocuments } from '../findDocuments';
import type { StageRequest } from '../StageRequest';
import { removeDocuments } from './removeDocuments';

const CATALOG_API = /backstage\.io\/v1/;
const ANNOTATION = ['metadata', 'annotations', NAMESPACE_ANNOTATION];

function targetsOf({ value }: YamlDocument): NamespaceTarget[] {
  const isEntity =
    stringAt(value, 'kind') && stringAt(value, 'metadata', 'name');
  return (
    (isEntity && unlessRefused(() => namespaceTargetsOf(value as Entity))) || []
  );
}

/** A bare namespace stands for every cluster, so it stays while another environment may use it. */
function isRetired(
  { cluster, namespace }: NamespaceTarget,
  { target, report }: StageRequest,
): boolean {
  const isShared = target.others.some(
    other => (other.namespace ?? namespace) === namespace,
  );
  return (
    namespace === target.namespace &&
    (cluster ? cluster === report.cluster : !isShared)
  );
}

/** Not every entity that names the namespace is the app: a System may, too. */
function isTheApp(document: YamlDocument, { target }: StageRequest): boolean {
  const name = stringAt(document.value, 'metadata', 'name');
  return (
    name === target.overlay.app ||
    name === target.namespace ||
    target.homes.some(home => isWithin(home, document.path))
  );
}

function reread(repository: Repository, document: YamlDocument): YamlDocument {
  const { path, index } = document;
  return parseYaml(path, repository.read(path)!)[index];
}

/** Drops deleted files from the Locations that list them, where they would be an error. */
async function updateLocations(
  repository: Repository,
  isDeleted: (path: string) => boolean,
): Promise<void> {
  const keys = ['spec', 'targets'];
  for (const found of await findDocuments(repository, CATALOG_API)) {
    const folder = posix.dirname(found.path);
    const targets = listAt(found.value, ...keys);
    for (let index = targets.length - 1; index >= 0; index--) {
      if (isDeleted(joinPath(folder, String(targets[index])))) {
        const text = removeListEntry(reread(repository, found), keys, index);
        repository.write(found.path, text);
      }
    }
  }
}

/**
 * Takes the app's entity with its last environment, and otherwise this
 * environment out of its annotation. Gives notes for the pull request.
 */
export async function updateEntities(
  repository: Repository,
  request: StageRequest,
): Promise<string[]> {
  const { overlay, others, namespace } = request.target;
  const notes: string[] = [];
  const seen: string[] = [];
  const emptied: string[] = [];

  // From the end, so that removing a document does not move those still to come.
  for (const found of (
    await findDocuments(repository, CATALOG_API)
  ).reverse()) {
    const targets = targetsOf(found);
    if (!targets.some(each => each.namespace === namespace)) {
      continue;
    }
    const ref = stringifyEntityRef(found.value as Entity);
    seen.push(ref);
    const stays = targets.map(each => !isRetired(each, request));

    if (isWithin(overlay.path, found.path)) {
      if (stays.includes(true) && targets.length > 1) {
        throw refusal(
          found.placeOf(...ANNOTATION),
          `This entity stands for other namespaces too, and would be deleted with ${overlay.path}. Move the file out of that folder first.`,
        );
      }
      notes.push(`The entity ${code(ref)} is deleted with the overlay.`);
    } else if (!stays.includes(false)) {
      continue;
    } else if (stays.includes(true)) {
      const entries = stringAt(found.value, ...ANNOTATION)!
        .split(',')
        .filter(entry => entry.trim());
      const value = entries.filter((_, at) => stays[at]).join(',');
      const text = setValue(
        reread(repository, found),
        ANNOTATION,
        value.trim(),
      );
      repository.write(found.path, text);
      notes.push(`The entity ${code(ref)} stays, without this environment.`);
    } else if (others.length === 0 && isTheApp(found, request)) {
      removeDocuments(repository, [reread(repository, found)]);
      emptied.push(found.path);
      notes.push(
        `The entity ${code(ref)} is deleted with its last environment. If its file was registered in the catalog, as "Create an app" does, unregister it there too.`,
      );
    } else {
      notes.push(
        `The entity ${code(ref)} stays, and still names this namespace in ${code(found.path)}.`,
      );
    }
  }

  await updateLocations(
    repository,
    path =>
      isWithin(overlay.path, path) ||
      (emptied.includes(path) && !repository.kind(path)),
  );
  const elsewhere = request.report.entities
    .filter(({ ref }) => !seen.includes(ref))
    .map(
      ({ ref }) =>
        `The entity ${code(ref)} is defined outside this repository. ${others.length === 0 ? 'Delete it there' : 'Take this environment out of its annotation there'}.`,
    );
  return [...notes, ...elsewhere];
}
