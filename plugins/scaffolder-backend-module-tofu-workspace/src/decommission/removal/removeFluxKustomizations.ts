import { code } from '../../changes/markdown';
import { isWithin } from '../../repository/paths';
import { refusal } from '../../repository/refusal';
import type { Repository } from '../../repository/Repository';
import { parseYaml } from '../../yaml/parseYaml';
import { listAt, stringAt } from '../../yaml/values';
import { fluxPath, type FluxKustomization } from '../References';
import type { StageRequest } from '../StageRequest';
import type { Target } from '../Target';
import { removeDocuments } from './removeDocuments';

/** How many folders two files have in common, from the root. */
function closeness(a: string, b: string): number {
  const [these, those] = [a.split('/'), b.split('/')];
  const parting = these.findIndex((step, at) => step !== those[at]);
  return parting < 0 ? these.length : parting;
}

/** Each cluster may have a Kustomization of that name; a dependant means the one nearest to it. */
function checkDependants(
  removed: FluxKustomization,
  staying: FluxKustomization[],
): void {
  for (const { document } of staying) {
    const index = listAt(document.value, 'spec', 'dependsOn').findIndex(
      dependency => stringAt(dependency, 'name') === removed.name,
    );
    const nearness = (other: FluxKustomization): number =>
      closeness(document.path, other.document.path);
    const meansAnother = staying.some(
      other =>
        other.name === removed.name && nearness(other) > nearness(removed),
    );
    if (index >= 0 && !meansAnother) {
      throw refusal(
        document.placeOf('spec', 'dependsOn', index),
        `This depends on "${removed.name}", and Flux would stop applying it once that is gone. Remove the dependency first.`,
      );
    }
  }
}

/** Flux prunes nothing from a path that is missing, so the Kustomizations that point there must go. */
export function removeFluxKustomizations(
  repository: Repository,
  { overlay, references }: Target,
  gone: string[],
): void {
  const removed = references.flux.filter(({ path }) => gone.includes(path));
  const staying = references.flux.filter(
    each => !removed.includes(each) && repository.kind(each.document.path),
  );
  for (const each of removed) {
    if (!isWithin(each.path, overlay.path)) {
      throw refusal(
        each.document.placeOf('spec', 'path'),
        `This applies a part of ${overlay.path} on its own, which was not assessed. Remove it first.`,
      );
    }
    checkDependants(each, staying);
  }

  for (const file of new Set(removed.map(each => each.document.path))) {
    const documents = parseYaml(file, repository.read(file) ?? '').filter(
      ({ value }) =>
        stringAt(value, 'kind') === 'Kustomization' &&
        gone.includes(fluxPath(stringAt(value, 'spec', 'path'))),
    );
    removeDocuments(repository, documents);
  }
}

/** What has to happen outside this repository for the namespace to go. */
export function fluxNotes({ target, report }: StageRequest): string[] {
  const { overlay, references } = target;
  const { flux } = report;
  const isElsewhere =
    flux?.path !== undefined &&
    fluxPath(flux.path) === overlay.path &&
    !references.flux.some(({ path }) => path === overlay.path);
  return isElsewhere
    ? [
        `The Flux Kustomization ${code(`${flux.namespace}/${flux.name}`)} is defined outside this repository. Delete it there, or the namespace stays.`,
      ]
    : [];
}
