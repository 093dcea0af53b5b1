import type { HclParser } from '../../hcl/createHclParser';
import { Evaluator } from '../../hcl/Evaluator';
import { jsonExpression } from '../../hcl/readJsonBody';
import {
  blocksAt,
  literal,
  type Block,
  type Body,
  type Expression,
} from '../../hcl/syntax';
import { asBoolean, asSet, asString, type Value } from '../../hcl/Value';
import type { Fields } from '../Fields';

const ARGUMENT_LISTS = ['planArgs', 'applyArgs', 'destroyArgs'];

function typeOf(
  declaration: Block | undefined,
  parser: HclParser,
): string | undefined {
  let type: Expression | undefined = declaration?.attributes.get('type');
  // JSON writes a type as a string.
  if (type?.form === 'literal') {
    type = parser.expression(String(type.value));
  }
  return type?.form === 'call' || type?.form === 'variable'
    ? type.name
    : undefined;
}

function convert(value: Value, type: string | undefined): Value {
  switch (type) {
    case 'bool':
      return asBoolean(value);
    case 'number':
      return asString(value) === undefined ? undefined : Number(value);
    case 'set':
      return asSet(value);
    case 'string':
      return value === null ? null : asString(value);
    default:
      return value;
  }
}

/**
 * Gives `var.<name>` from a Workspace's `forProvider`. A variable is unknown
 * when it is sensitive, when a source that we cannot read may set it, and when
 * both `vars` and `varmap` do.
 */
export function readVariables(
  inputs: Fields,
  module: Body,
  parser: HclParser,
): (name: string) => Value {
  const env = inputs.list('env');
  const flags = inputs.list('vars');
  const hidden =
    inputs.list('varFiles').length > 0 ||
    ARGUMENT_LISTS.some(list =>
      inputs.strings(list).some(arg => /^--?var/.test(arg)),
    ) ||
    env.some(entry => entry.string('name')?.startsWith('TF_CLI_ARGS'));
  const varmap = inputs.record('varmap');
  const constants = new Evaluator();

  function given(
    name: string,
    type: string | undefined,
    fallback?: Expression,
  ): Expression | undefined {
    const flag = flags.findLast(entry => entry.string('key') === name);
    if (Object.hasOwn(varmap, name)) {
      return flag ? undefined : jsonExpression(varmap[name], literal);
    }
    const source =
      flag ?? env.findLast(entry => entry.string('name') === `TF_VAR_${name}`);
    if (!source) {
      return fallback;
    }
    const text = source.string('value');
    if (text === undefined) {
      return undefined;
    }
    const primitive = !type || ['string', 'number', 'bool'].includes(type);
    return primitive ? literal(text) : parser.expression(text);
  }

  return name => {
    const declaration = blocksAt(module, 'variable').find(
      ({ labels }) => labels[0] === name,
    );
    if (
      hidden ||
      asBoolean(constants.value(declaration?.attributes.get('sensitive')))
    ) {
      return undefined;
    }
    const type = typeOf(declaration, parser);
    return convert(
      constants.value(
        given(name, type, declaration?.attributes.get('default')),
      ),
      type,
    );
  };
}
