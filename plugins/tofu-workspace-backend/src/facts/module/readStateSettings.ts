import type { Evaluator } from '../../hcl/Evaluator';
import { blocksAt, referenceOf, type Body } from '../../hcl/syntax';
import { asString, type Value } from '../../hcl/Value';
import { originOf } from '../originOf';

/**
 * What one source says about the state, to be laid over the sources before it.
 * A key is absent when the source does not set it, and null when it is set to
 * something unknown. Credentials are never read.
 */
export interface StateSettings {
  backend?: string | null;
  endpoint?: string | null;
  bucket?: string | null;
  prefix?: string | null;
  key?: string | null;
  encrypted?: boolean | null;
}

/** A source of backend arguments that cannot be read may set any of them. */
export const UNKNOWN_ARGUMENTS: StateSettings = {
  endpoint: null,
  bucket: null,
  prefix: null,
  key: null,
};

/** Likewise for a configuration that cannot be read. */
export const UNKNOWN_STATE: StateSettings = {
  ...UNKNOWN_ARGUMENTS,
  backend: null,
  encrypted: null,
};

/** Reads one argument of a backend, from a block, a backend file or the command line. */
export function readBackendArgument(name: string, value: Value): StateSettings {
  switch (name) {
    case 'bucket':
    case 'key':
      return { [name]: asString(value) ?? null };
    case 'workspace_key_prefix':
      return { prefix: asString(value) ?? null };
    case 'endpoint':
      return { endpoint: originOf(asString(value)) ?? null };
    case 'endpoints':
      if (value instanceof Map) {
        return value.has('s3')
          ? readBackendArgument('endpoint', value.get('s3'))
          : {};
      }
      return { endpoint: null };
    default:
      return {};
  }
}

export function readBackendArguments(
  body: Body,
  evaluator: Evaluator,
): StateSettings {
  const settings = [...body.attributes].map(([name, expression]) =>
    readBackendArgument(name, evaluator.value(expression)),
  );
  return Object.assign({}, ...settings);
}

function readEncryption(body: Body): StateSettings {
  const [state] = blocksAt(body, 'terraform', 'encryption', 'state');
  if (!state) {
    return {};
  }
  const method = state.attributes.get('method');
  // JSON writes the reference as a string.
  const [root, type] =
    method?.form === 'literal'
      ? String(method.value).split('.')
      : referenceOf(method);
  return {
    encrypted: root === 'method' && type ? type !== 'unencrypted' : null,
  };
}

/** Reads the `terraform` blocks of a module or of a ProviderConfig's configuration. */
export function readStateSettings(
  body: Body,
  evaluator: Evaluator,
): StateSettings {
  const [backend] = blocksAt(body, 'terraform', 'backend');
  return {
    ...(blocksAt(body, 'terraform', 'cloud').length > 0 && {
      backend: 'cloud',
    }),
    ...(backend && {
      backend: backend.labels[0],
      ...readBackendArguments(backend, evaluator),
    }),
    ...readEncryption(body),
  };
}

/** Where the default `minio` provider makes its buckets. */
export function readMinioEndpoint(
  body: Body,
  evaluator: Evaluator,
): string | undefined {
  const providers = blocksAt(body, 'provider').filter(
    ({ labels }) => labels[0] === 'minio',
  );
  if (providers.length !== 1) {
    return undefined;
  }
  const text = (name: string): string | undefined =>
    asString(evaluator.value(providers[0].attributes.get(name)));
  const server = text('minio_server');
  // The provider uses plain HTTP unless told otherwise, which its environment can do too.
  return (
    server &&
    originOf(`${text('minio_ssl') === 'false' ? 'http' : 'https'}://${server}`)
  );
}
