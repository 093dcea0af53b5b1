import { isScalar, isSeq, stringify, visit } from 'yaml';
import type { YamlDocument } from './parseYaml';
import { type Source, startOf } from './Source';

/** Go's parsers read YAML 1.1, in which a bare `no` is not a string. */
export function toYaml(value: unknown): string {
  return stringify(value, {
    compat: 'yaml-1.1',
    lineWidth: 0,
    aliasDuplicateObjects: false,
  });
}

/** A value on one line, quoted as its neighbour is. */
export function inline(
  value: unknown,
  neighbour?: unknown,
  inFlow = false,
): string {
  const quoting = isScalar(neighbour) ? neighbour.type : undefined;
  if (typeof value !== 'string' || quoting === 'QUOTE_DOUBLE') {
    return JSON.stringify(value);
  }
  if (quoting === 'QUOTE_SINGLE' && !value.includes('\n')) {
    return `'${value.replaceAll("'", "''")}'`;
  }
  const isPlain =
    toYaml(value) === `${value}\n` && !(inFlow && /[,[\]{}?]/.test(value));
  return isPlain ? value : JSON.stringify(value);
}

/** How far the document's first block list is indented below its key. */
export function listIndentOf(document: YamlDocument, source: Source): number {
  let indent = 2;
  visit(document.nodes, {
    Pair(_, pair) {
      if (!isSeq(pair.value) || pair.value.flow) return undefined;
      indent =
        source.column(startOf(pair.value)) - source.column(startOf(pair));
      return visit.BREAK;
    },
  });
  return Math.max(indent, 0);
}
