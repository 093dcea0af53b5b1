import { listAt, stringAt } from '../yaml/values';
import type { Manifest } from './accumulate';

/** Whether this configures a transformer that adds a prefix or suffix to a field of a kind. */
export function addsAffixTo(
  plugin: Manifest,
  kind: string,
  field: string,
): boolean {
  return (
    /^(Prefix|Suffix|PrefixSuffix)Transformer$/.test(plugin.kind ?? '') &&
    listAt(plugin.value, 'fieldSpecs').some(
      spec =>
        stringAt(spec, 'path')?.replace(/^\//, '') === field &&
        (stringAt(spec, 'kind') ?? kind) === kind,
    )
  );
}

export function renamesBuckets(plugin: Manifest): boolean {
  return addsAffixTo(plugin, 'Schedule', 'spec/backend/s3/bucket');
}
