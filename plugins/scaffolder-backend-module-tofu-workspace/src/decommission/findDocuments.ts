import { filesMentioning } from '../repository/filesMentioning';
import { unlessRefused } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { parseYaml, type YamlDocument } from '../yaml/parseYaml';
import { stringAt } from '../yaml/values';

/**
 * Every YAML document in the repository with such an `apiVersion`. A broken
 * file is somebody else's matter, unless it holds `mention`.
 */
export async function findDocuments(
  repository: Repository,
  apiVersion: RegExp,
  mention?: string,
): Promise<YamlDocument[]> {
  return (await filesMentioning(repository, apiVersion))
    .flatMap(path => {
      const text = repository.read(path)!;
      const parse = (): YamlDocument[] => parseYaml(path, text);
      const matters = mention !== undefined && text.includes(mention);
      return (matters ? parse() : unlessRefused(parse)) ?? [];
    })
    .filter(({ value }) =>
      apiVersion.test(stringAt(value, 'apiVersion') ?? ''),
    );
}
