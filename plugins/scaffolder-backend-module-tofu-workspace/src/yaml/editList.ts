import { isSeq, type YAMLSeq } from 'yaml';
import { refusal } from '../repository/refusal';
import type { KeyPath, YamlDocument } from './parseYaml';
import { inline, listIndentOf, toYaml } from './render';
import { endOf, Source, startOf } from './Source';
import {
  flowInsertions,
  indented,
  keyInsertions,
  pairAt,
  verified,
} from './splices';
import { valueAt } from './values';

/**
 * The file's text with one more entry in a list, in the style of its
 * neighbours. The list may be absent, null or empty. Every other byte stays.
 * @param options - `index`: the entry's position, by default last; `afterKey`: the key that a new list should follow
 */
export function addListEntry(
  document: YamlDocument,
  key: string | KeyPath,
  entry: unknown,
  options: { index?: number; afterKey?: string } = {},
): string {
  const keys = [key].flat();
  const source = new Source(document.text);
  const entries = entriesOf(document, keys);
  const { index = entries.length, afterKey } = options;
  const value = [...entries.slice(0, index), entry, ...entries.slice(index)];
  const found = pairAt(document, keys);
  const list = found.pair?.value;

  let candidates: string[];
  if (!isSeq(list)) {
    const block = indented(toYaml([entry]), listIndentOf(document, source));
    candidates = entries.length
      ? []
      : keyInsertions(source, found, {
          key: String(keys.at(-1)),
          value,
          block,
          after: afterKey,
        });
  } else if (list.flow) {
    const text = inline(entry, list.items[index - 1] ?? list.items[0], true);
    candidates = flowInsertions(source, list, index, text);
  } else {
    candidates = blockInsertions(source, list, index, entry);
  }
  return verified(document, keys, value, candidates);
}

/**
 * The file's text without one entry of a list. Every other byte stays.
 * @param options - `dropKey`: remove the key too when its block list becomes empty; otherwise it is left null
 */
export function removeListEntry(
  document: YamlDocument,
  key: string | KeyPath,
  index: number,
  options: { dropKey?: boolean } = {},
): string {
  const keys = [key].flat();
  const source = new Source(document.text);
  const rest = entriesOf(document, keys).filter((_, at) => at !== index);
  const { pair } = pairAt(document, keys);
  const list = pair?.value;
  if (!isSeq(list) || !list.items[index]) {
    return verified(document, keys, rest, []);
  }
  if (list.flow) {
    return verified(document, keys, rest, flowRemovals(source, list, index));
  }

  const text = source.removeLines(
    source.lineStart(dashOf(list, index)),
    source.lineAfter(list.items[index]),
  );
  if (rest.length || !options.dropKey) {
    return verified(document, keys, rest.length ? rest : null, [text]);
  }
  const shorter = new Source(text);
  const start = startOf(pair);
  return verified(document, keys, undefined, [
    shorter.removeLines(shorter.lineStart(start), shorter.nextLine(start)),
  ]);
}

function entriesOf(document: YamlDocument, keys: KeyPath): unknown[] {
  const value = valueAt(document.value, ...keys) ?? [];
  if (!Array.isArray(value)) {
    throw refusal(
      document.placeOf(...keys),
      `"${keys.join('.')}" is not a list. Write each entry on its own line, after "- ".`,
    );
  }
  return value;
}

function dashOf(list: YAMLSeq, index: number): number {
  const items = list.srcToken?.type === 'block-seq' ? list.srcToken.items : [];
  return items.flatMap(({ start }) =>
    start.filter(token => token.type === 'seq-item-ind'),
  )[index].offset;
}

function blockInsertions(
  source: Source,
  list: YAMLSeq,
  index: number,
  entry: unknown,
): string[] {
  const near = Math.max(index - 1, 0);
  const dash = dashOf(list, near);
  const [gap] = source.text.slice(dash).match(/^- +(?=[^\s#])/) ?? ['- '];
  const offset = index
    ? source.lineAfter(list.items[near])
    : source.aboveComments(dash);
  const lines =
    typeof entry === 'string'
      ? gap + inline(entry, list.items[near])
      : toYaml([entry]);
  return source.insertionsNear(offset, source.column(dash), lines);
}

function flowRemovals(source: Source, list: YAMLSeq, index: number): string[] {
  const [previous, item] = [list.items[index - 1], list.items[index]];
  const [start, end] = [startOf(item), endOf(item)];
  const comma = source.text.slice(end).match(/^\s*, */)?.[0] ?? '';
  const ownLine = source.removeLines(
    source.lineStart(start),
    source.lineAfter(item),
  );
  const followsClosely =
    previous && /^ *, *$/.test(source.text.slice(endOf(previous), start));
  return [
    ...(source.startsLine(start) ? [ownLine] : []),
    ...(followsClosely ? [source.replace(endOf(previous), end, '')] : []),
    source.replace(start, end + comma.length, ''),
  ];
}
