import type { Bucket } from 'backstage-plugin-tofu-workspace-common';
import type { Bindings, Evaluator } from '../../hcl/Evaluator';
import {
  blocksAt,
  referenceOf,
  type Block,
  type Body,
  type Expression,
} from '../../hcl/syntax';
import {
  asBoolean,
  asSet,
  asString,
  entriesOf,
  type Value,
} from '../../hcl/Value';

/** One instance of a resource, or a whole block whose instances cannot be listed. */
export interface ModuleResource {
  role: 'bucket' | 'key' | 'dns-record' | 'other';
  /** The block's type and label. */
  address: string;
  /** The bucket's, key's or record's name. Absent when it cannot be resolved. */
  name?: string;
  guard: Bucket['guard'];
  store?: Bucket['store'];
  /** True also when `force_destroy` is set to something unknown. */
  forceDestroy?: true;
  /** For a key: the bucket that it is scoped to. */
  bucket?: string;
  recordType?: string;
  target?: string;
  zoneId?: string;
}

interface ResourceType extends Pick<ModuleResource, 'role' | 'store'> {
  nameAttribute: string;
}

const TYPES = new Map<string, ResourceType>([
  [
    'minio_s3_bucket',
    { role: 'bucket', store: 'hetzner', nameAttribute: 'bucket' },
  ],
  [
    'b2_bucket',
    { role: 'bucket', store: 'backblaze', nameAttribute: 'bucket_name' },
  ],
  ['aws_s3_bucket', { role: 'bucket', store: 's3', nameAttribute: 'bucket' }],
  ['b2_application_key', { role: 'key', nameAttribute: 'key_name' }],
  ['netbird_dns_record', { role: 'dns-record', nameAttribute: 'name' }],
]);

const MAX_INSTANCES = 1000;

/** The bindings of each instance by its key. Undefined when they cannot be listed. */
export function instancesOf(
  block: Block,
  evaluator: Evaluator,
): Map<string, Bindings> | undefined {
  const forEach = block.attributes.get('for_each');
  const count = block.attributes.get('count');
  if (forEach) {
    const over = evaluator.value(forEach);
    const entries = entriesOf(over instanceof Map ? over : asSet(over));
    return entries && entries.length <= MAX_INSTANCES
      ? new Map(
          entries.map(([key, value]) => {
            const each = new Map<string, Value>()
              .set('key', key)
              .set('value', value);
            return [String(key), new Map([['each', each]])];
          }),
        )
      : undefined;
  }
  const length = count ? Number(asString(evaluator.value(count))) : 1;
  return length >= 0 && length <= MAX_INSTANCES
    ? new Map(
        Array.from({ length }, (_, index) => [
          String(index),
          new Map([['count', new Map([['index', index]])]]),
        ]),
      )
    : undefined;
}

/** False when the attribute is absent or null, undefined when it is unknown. */
function flag(
  expression: Expression | undefined,
  evaluator: Evaluator,
  bindings?: Bindings,
): boolean | undefined {
  const value = expression ? evaluator.value(expression, bindings) : null;
  return value === null ? false : asBoolean(value);
}

function guardOf(block: Block, evaluator: Evaluator): Bucket['guard'] {
  const [lifecycle] = blocksAt(block, 'lifecycle');
  const guarded = flag(lifecycle?.attributes.get('prevent_destroy'), evaluator);
  if (guarded === undefined) {
    return 'unknown';
  }
  return guarded ? 'on' : 'off';
}

/** Follows `b2_bucket.<label>[<key>].bucket_id` to that bucket's name. */
function scopeOf(
  key: Block,
  bindings: Bindings,
  module: Body,
  evaluator: Evaluator,
): string | undefined {
  const ids =
    key.attributes.get('bucket_ids') ?? key.attributes.get('bucket_id');
  const id = ids?.form === 'tuple' ? ids.items[0] : ids;
  const [type, label] = referenceOf(id);
  const bucket = blocksAt(module, 'resource').find(
    ({ labels }) => labels[0] === type && labels[1] === label,
  );
  if (!bucket || id?.form !== 'index' || id.of.form !== 'index') {
    return undefined;
  }
  const single = id.of.of.form === 'variable';
  const instance = single
    ? '0'
    : asString(evaluator.value(id.of.key, bindings));
  const scope =
    instance === undefined
      ? undefined
      : instancesOf(bucket, evaluator)?.get(instance);
  return (
    scope &&
    asString(evaluator.value(bucket.attributes.get('bucket_name'), scope))
  );
}

/** Lists what the module's `resource` blocks make. */
export function readResources(
  module: Body,
  evaluator: Evaluator,
): ModuleResource[] {
  return blocksAt(module, 'resource').flatMap((block): ModuleResource[] => {
    const type = TYPES.get(block.labels[0]);
    const instances = instancesOf(block, evaluator);
    const base: ModuleResource = {
      role: type?.role ?? 'other',
      address: block.labels.join('.'),
      guard: guardOf(block, evaluator),
      store: type?.store,
    };
    const forceDestroy = (bindings?: Bindings): true | undefined =>
      flag(block.attributes.get('force_destroy'), evaluator, bindings) !==
        false || undefined;

    if (!type || !instances) {
      return instances?.size === 0
        ? []
        : [{ ...base, forceDestroy: forceDestroy() }];
    }
    return [...instances.values()].map(bindings => {
      const text = (attribute: string): string | undefined =>
        asString(evaluator.value(block.attributes.get(attribute), bindings)) ||
        undefined;
      const name = text(type.nameAttribute);
      switch (type.role) {
        case 'bucket':
          return { ...base, name, forceDestroy: forceDestroy(bindings) };
        case 'key':
          return {
            ...base,
            name,
            bucket: scopeOf(block, bindings, module, evaluator),
          };
        default:
          return {
            ...base,
            name,
            recordType: text('type'),
            target: text('content'),
            zoneId: text('zone_id'),
          };
      }
    });
  });
}
