import { posix } from 'node:path';
import { joinPath, relativePath } from '../repository/paths';
import type { Repository } from '../repository/Repository';
import { addListEntry } from '../yaml/editList';
import type { YamlDocument } from '../yaml/parseYaml';
import { listAt, stringAt } from '../yaml/values';

/**
 * Has the Location that lists a new entity's siblings list it too.
 * @returns that Location's file, if the repository has one
 */
export function listInLocation(
  repository: Repository,
  entities: YamlDocument[],
  path: string,
): string | undefined {
  const locations = entities.filter(
    ({ value }) => stringAt(value, 'kind') === 'Location',
  );
  const targetsOf = ({ path: file, value }: YamlDocument): string[] =>
    [...listAt(value, 'spec', 'targets'), stringAt(value, 'spec', 'target')]
      .filter(target => typeof target === 'string')
      .map(target => joinPath(posix.dirname(file), target));

  const covering = locations.find(location =>
    targetsOf(location).some(target => posix.matchesGlob(path, target)),
  );
  if (covering) return covering.path;

  const siblings = joinPath(path, '../../*', posix.basename(path));
  const location = locations.find(each =>
    targetsOf(each).some(target => posix.matchesGlob(target, siblings)),
  );
  if (!location) return undefined;
  const entry = relativePath(posix.dirname(location.path), path);
  repository.write(
    location.path,
    addListEntry(
      location,
      ['spec', 'targets'],
      entry.startsWith('../') ? entry : `./${entry}`,
    ),
  );
  return location.path;
}
