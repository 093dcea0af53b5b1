import { isScalar } from 'yaml';
import type { KeyPath, YamlDocument } from './parseYaml';
import { inline, toYaml } from './render';
import { endOf, isBlank, Source, startOf } from './Source';
import { indented, keyInsertions, pairAt, verified } from './splices';
import { valueAt } from './values';

/** The file's text with a string at `keys`, adding the maps on the way. Every other byte stays. */
export function setValue(
  document: YamlDocument,
  keys: KeyPath,
  value: string,
): string {
  const source = new Source(document.text);
  const old = document.nodes.getIn(keys, true);
  if (isScalar(old) && !isBlank(old)) {
    const start = startOf(old);
    // A block scalar's range takes in its last line end.
    const end = start + source.text.slice(start, endOf(old)).trimEnd().length;
    const texts = [false, true].map(inFlow =>
      source.replace(start, end, inline(value, old, inFlow)),
    );
    return verified(document, keys, value, texts);
  }

  const missing = keys.findIndex(
    (_, at) =>
      (valueAt(document.value, ...keys.slice(0, at + 1)) ?? null) === null,
  );
  const below = keys.slice(missing + 1);
  const nested = below.reduceRight<unknown>(
    (inner, key) => ({ [key]: inner }),
    value,
  );
  const candidates = keyInsertions(
    source,
    missing < 0 ? {} : pairAt(document, keys.slice(0, missing + 1)),
    {
      key: String(keys[missing]),
      value: nested,
      block: below.length ? indented(toYaml(nested), 2) : '',
    },
  );
  return verified(document, keys, value, candidates);
}
