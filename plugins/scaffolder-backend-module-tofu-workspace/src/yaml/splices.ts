import { isDeepStrictEqual } from 'node:util';
import { isMap, isScalar, type Pair, type YAMLMap, type YAMLSeq } from 'yaml';
import { refusal, unlessRefused } from '../repository/refusal';
import { type KeyPath, parseYaml, type YamlDocument } from './parseYaml';
import { inline } from './render';
import { endOf, isBlank, type Source, startOf } from './Source';
import { isRecord } from './values';

/**
 * The first candidate that parses to the document with only `keys` changed, to
 * `value` (`undefined`: without the key). No edit leaves here unchecked.
 */
export function verified(
  document: YamlDocument,
  keys: KeyPath,
  value: unknown,
  candidates: string[],
): string {
  const { path, text, index } = document;
  const expected = parseYaml(path, text).map(each => each.value);
  expected[index] = withValue(expected[index], keys, value);
  const found = candidates.find(candidate =>
    isDeepStrictEqual(
      unlessRefused(() => parseYaml(path, candidate).map(each => each.value)),
      expected,
    ),
  );
  if (found === undefined) {
    throw refusal(
      document.placeOf(...keys),
      `"${keys.join('.')}" cannot be edited without changing something else, as happens when it is shared through a YAML anchor, alias or merge key. Write it out in full.`,
    );
  }
  return found;
}

function withValue(parent: unknown, keys: KeyPath, value: unknown): unknown {
  if (!keys.length) return value;
  const [key, ...rest] = keys;
  if (Array.isArray(parent)) {
    return parent.map((item, at) =>
      at === key ? withValue(item, rest, value) : item,
    );
  }
  const { [key]: old, ...others } = isRecord(parent) ? parent : {};
  const child = withValue(old, rest, value);
  return child === undefined ? others : { ...others, [key]: child };
}

/** The map that holds the last key, and that key's pair in it. */
export function pairAt(
  { nodes }: YamlDocument,
  keys: KeyPath,
): { map?: YAMLMap; pair?: Pair } {
  const map = nodes.getIn(keys.slice(0, -1), true);
  if (!isMap(map)) return {};
  const pair = map.items.find(
    ({ key }) => isScalar(key) && key.value === keys.at(-1),
  );
  return { map, pair };
}

/** Ways to put `text` at a position of a `[…]` or `{…}` collection, best first. */
export function flowInsertions(
  source: Source,
  collection: YAMLMap | YAMLSeq,
  index: number,
  text: string,
): string[] {
  const { items } = collection;
  if (!items.length) {
    const inside = startOf(collection) + 1;
    return [source.replace(inside, inside, text)];
  }
  const isLast = index === items.length;
  const neighbour = items[isLast ? index - 1 : index];
  const start = startOf(neighbour);
  const end = endOf(neighbour);
  const ownLine = source.insertLines(
    isLast ? source.lineAfter(neighbour) : source.aboveComments(start),
    source.column(start),
    `${text},`,
  );
  return [
    ...(source.startsLine(start) ? [ownLine] : []),
    isLast
      ? source.replace(end, end, `, ${text}`)
      : source.replace(start, start, `${text}, `),
    source.replace(
      startOf(collection) + 1,
      startOf(collection) + 1,
      `${text},`,
    ),
  ];
}

/**
 * Ways to give a missing or null key a value, best first.
 * @param block - the value as block YAML, indented as it should be below the key
 * @param after - the key that a new one should follow; else it goes last
 */
export function keyInsertions(
  source: Source,
  { map, pair }: { map?: YAMLMap; pair?: Pair },
  entry: { key: string; value: unknown; block: string; after?: string },
): string[] {
  if (!map) return [];
  const { key, value, block, after } = entry;
  if (pair && !isBlank(pair.value)) {
    return [
      source.replace(
        startOf(pair.value),
        endOf(pair),
        inline(value, undefined, map.flow),
      ),
    ];
  }
  const column = source.column(startOf(map));
  if (pair) {
    const colon = source.text.indexOf(':', endOf(pair)) + 1;
    return [
      ...(block
        ? source.insertionsNear(source.lineAfter(pair), column, block)
        : []),
      source.replace(colon, colon, ` ${inline(value, undefined, map.flow)}`),
    ];
  }
  if (map.flow) {
    const text = `${JSON.stringify(key)}: ${JSON.stringify(value)}`;
    return flowInsertions(source, map, map.items.length, text);
  }
  const lines = `${inline(key)}:${block ? `\n${block}` : ` ${inline(value)}`}`;
  const last = map.items.at(-1);
  const preferred = map.items.find(
    item => isScalar(item.key) && item.key.value === after,
  );
  const anchor = preferred ?? last;
  // A value that ends the file without a line end may be a block scalar, which would gain one.
  const isOpenEnded =
    endOf(anchor) === source.text.length &&
    !/[\r\n]$/.test(source.text) &&
    /[:-] [|>]/.test(source.text.slice(startOf(anchor)));
  const offset = isOpenEnded
    ? source.aboveComments(startOf(anchor))
    : source.lineAfter(anchor);
  return source.insertionsNear(offset, column, lines);
}

export function indented(block: string, columns: number): string {
  return block.replace(/^(?=.)/gm, ' '.repeat(columns));
}
