import { parseEntityRef, stringifyEntityRef } from '@backstage/catalog-model';
import { InputError } from '@backstage/errors';
import { filesMentioning } from '../repository/filesMentioning';
import { unlessRefused } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { parseYaml, type YamlDocument } from '../yaml/parseYaml';
import { stringAt } from '../yaml/values';

const CATALOG_GROUP = /backstage\.io\/v1/;

/** The catalog entities that the repository declares, in files of any name. */
export async function findEntities(
  repository: Repository,
): Promise<YamlDocument[]> {
  return (await filesMentioning(repository, CATALOG_GROUP))
    .flatMap(
      path =>
        unlessRefused(() => parseYaml(path, repository.read(path)!)) ?? [],
    )
    .filter(
      ({ value }) =>
        CATALOG_GROUP.test(stringAt(value, 'apiVersion') ?? '') &&
        stringAt(value, 'metadata', 'name'),
    );
}

export function normalRef(ref: string, defaultKind = 'component'): string {
  try {
    return stringifyEntityRef(parseEntityRef(ref, { defaultKind }));
  } catch {
    throw new InputError(
      `${JSON.stringify(ref)} is not an entity ref. Expected the form ${defaultKind}:default/name.`,
    );
  }
}

export function refOf({ value }: YamlDocument): string {
  return stringifyEntityRef({
    kind: stringAt(value, 'kind') ?? '',
    namespace: stringAt(value, 'metadata', 'namespace'),
    name: stringAt(value, 'metadata', 'name')!,
  });
}
