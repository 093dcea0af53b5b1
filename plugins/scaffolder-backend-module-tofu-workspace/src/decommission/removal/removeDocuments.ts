import { isDeepStrictEqual } from 'node:util';
import { refusal, unlessRefused } from '../../repository/refusal';
import type { Repository } from '../../repository/Repository';
import {
  parseYaml,
  withLineFeeds,
  type YamlDocument,
} from '../../yaml/parseYaml';
import { endOf, Source, startOf } from '../../yaml/Source';

/** Takes documents out of the one file that they were just read from, and the file with its last. */
export function removeDocuments(
  repository: Repository,
  documents: YamlDocument[],
): void {
  if (documents.length === 0) {
    return;
  }
  const [{ path, text }] = documents;
  const rest = parseYaml(path, text)
    .filter(({ index }) => !documents.some(each => each.index === index))
    .map(({ value }) => value);
  if (rest.length === 0) {
    repository.remove(path);
    return;
  }

  const firstLine = new Source(text).lineStart(0);
  const markers = [...withLineFeeds(text).matchAll(/^---(?=\s|$)/gm)].map(
    match => match.index,
  );
  // From the end, so that earlier offsets stay true.
  const shorter = documents.reduceRight((current, { nodes: { contents } }) => {
    const start = markers.filter(at => at < startOf(contents)).pop();
    const end = markers.find(at => at >= endOf(contents));
    return (
      current.slice(0, start ?? firstLine) + current.slice(end ?? text.length)
    );
  }, text);

  const remaining = unlessRefused(() => parseYaml(path, shorter));
  const values = remaining?.map(({ value }) => value);
  if (!isDeepStrictEqual(values, rest)) {
    throw refusal(
      documents[0].placeOf(),
      'This document cannot be taken out without changing the others. Move it to a file of its own.',
    );
  }
  repository.write(path, shorter);
}
