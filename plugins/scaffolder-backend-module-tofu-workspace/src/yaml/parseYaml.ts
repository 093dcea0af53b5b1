import {
  type Document,
  isNode,
  isScalar,
  LineCounter,
  parseAllDocuments,
  visit,
  type YAMLError,
} from 'yaml';
import { LIMITS } from '../repository/limits';
import { type Place, refusal } from '../repository/refusal';

/** Keys and list positions, from a document's root. */
export type KeyPath = (string | number)[];

/** One document of a YAML file, with the offsets that edits need. */
export interface YamlDocument {
  path: string;
  /** The whole file. */
  text: string;
  /** Its position among the file's documents that are not empty. */
  index: number;
  nodes: Document.Parsed;
  value: unknown;
  /** Where the value at `keys` is, or else the nearest one above it. */
  placeOf(...keys: KeyPath): Place;
}

const TOO_DEEP = `The YAML is nested deeper than the limit of ${LIMITS.yamlDepth} levels.`;

/** What the parser reports as something else. */
const PASTE_FAULTS: [RegExp, string][] = [
  [/^\s*```/, 'a Markdown fence'],
  [/^<{7}/, 'a merge conflict marker'],
  [/\u00A0/, 'a non-breaking space'],
];

/** A lone carriage return ends a line for kustomize and sops, but not for our parser. Offsets stay. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r(?!\n)/g, '\n');
}

/** The documents that are not empty. Refuses what is not valid YAML, and duplicate keys. */
export function parseYaml(path: string, text: string): YamlDocument[] {
  const lineCounter = new LineCounter();
  const placeAt = (offset = 0): Place => ({
    path,
    line: lineCounter.linePos(offset).line,
  });
  const documents = parseAllDocuments(withLineFeeds(text), {
    lineCounter,
    keepSourceTokens: true,
    merge: true,
    logLevel: 'error',
    // Pretty errors quote the line, and the library's own key check takes quadratic time.
    prettyErrors: false,
    uniqueKeys: false,
  });

  return documents
    .map(nodes => {
      const [error] = nodes.errors;
      if (error) {
        const place = placeAt(error.pos[0]);
        const line = text.split(/\r\n|\n|\r/)[place.line! - 1] ?? '';
        throw refusal(place, describe(error, line));
      }
      checkShape(nodes, placeAt);
      return { nodes, value: valueOf(nodes, placeAt(nodes.range[0])) };
    })
    .filter(({ value }) => value !== null)
    .map(({ nodes, value }, index) => ({
      path,
      text,
      index,
      nodes,
      value,
      placeOf(...keys) {
        const found = keys
          .map((_, length) => nodes.getIn(keys.slice(0, length + 1), true))
          .filter(isNode);
        return placeAt((found.pop() ?? nodes.contents)?.range?.[0]);
      },
    }));
}

// The parser's messages can quote the file, which may hold a secret; its codes cannot.
function describe({ code }: YAMLError, line: string): string {
  if (code === 'RESOURCE_EXHAUSTION') return TOO_DEEP;
  const cause =
    PASTE_FAULTS.find(([pattern]) => pattern.test(line))?.[1] ??
    code.toLowerCase().replaceAll('_', ' ');
  return `This is not valid YAML (${cause}). Correct the line.`;
}

function checkShape(
  nodes: Document.Parsed,
  placeAt: (offset?: number) => Place,
): void {
  visit(nodes, {
    Value(_, node, above) {
      if (above.filter(isNode).length > LIMITS.yamlDepth) {
        throw refusal(placeAt(node.range?.[0]), TOO_DEEP);
      }
    },
  });
  visit(nodes, {
    Map(_, map) {
      const seen = new Map<unknown, Place>();
      for (const { key } of map.items) {
        if (!isScalar(key)) continue;
        const place = placeAt(key.range?.[0]);
        const first = seen.get(key.value);
        if (first) {
          throw refusal(
            place,
            `Duplicate key "${String(key.value)}": it is on line ${first.line} too, and only one would count. Merge the two.`,
          );
        }
        seen.set(key.value, place);
      }
    },
  });
}

function valueOf(nodes: Document.Parsed, place: Place): unknown {
  try {
    const value = nodes.toJS({ maxAliasCount: LIMITS.yamlAliases });
    // The copy fails on an alias inside its own anchor, and shares no object between aliases.
    return JSON.parse(JSON.stringify(value ?? null));
  } catch {
    throw refusal(
      place,
      `A YAML alias has no fitting anchor, refers to itself, or expands past the limit of ${LIMITS.yamlAliases}. Write the value out.`,
    );
  }
}
