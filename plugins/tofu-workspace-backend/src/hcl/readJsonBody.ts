import { InputError } from '@backstage/errors';
import { literal, type Block, type Body, type Expression } from './syntax';

type ReadTemplate = (text: string) => Expression;

// JSON does not tell a block from an attribute. These are the blocks that we
// read, by their parent, with the number of labels that each takes.
const BLOCKS = new Map<string, Record<string, number>>([
  [
    '',
    {
      resource: 2,
      module: 1,
      variable: 1,
      provider: 1,
      locals: 0,
      terraform: 0,
    },
  ],
  ['resource', { lifecycle: 0 }],
  ['terraform', { backend: 1, cloud: 0, encryption: 0 }],
  ['encryption', { state: 0 }],
]);

function entriesOf(json: unknown): [string, unknown][] {
  if (typeof json !== 'object' || json === null) {
    throw new InputError('A block must be a JSON object');
  }
  return Array.isArray(json) ? json.flatMap(entriesOf) : Object.entries(json);
}

/** A JSON value as an expression, in which each string is a template. */
export function jsonExpression(
  json: unknown,
  template: ReadTemplate,
): Expression {
  if (typeof json === 'string') {
    return template(json);
  }
  if (Array.isArray(json)) {
    return {
      form: 'tuple',
      items: json.map(item => jsonExpression(item, template)),
    };
  }
  if (typeof json === 'object' && json !== null) {
    return {
      form: 'object',
      entries: Object.entries(json).map(([key, value]) => [
        template(key),
        jsonExpression(value, template),
      ]),
    };
  }
  return literal(json as number | boolean | null);
}

/** Reads OpenTofu's JSON syntax. Throws when the JSON has another shape. */
export function readJsonBody(
  json: unknown,
  template: ReadTemplate,
  parent = '',
): Body {
  const labelCounts = BLOCKS.get(parent) ?? {};
  const blocksOf = (type: string, value: unknown, labels: string[]): Block[] =>
    labels.length < labelCounts[type]
      ? entriesOf(value).flatMap(([label, inner]) =>
          blocksOf(type, inner, [...labels, label]),
        )
      : [value].flat().map(inner => ({
          type,
          labels,
          ...readJsonBody(inner, template, type),
        }));

  const body: Body = { attributes: new Map(), blocks: [] };
  for (const [name, value] of entriesOf(json)) {
    if (Object.hasOwn(labelCounts, name)) {
      body.blocks.push(...blocksOf(name, value, []));
    } else if (name !== '//') {
      body.attributes.set(name, jsonExpression(value, template));
    }
  }
  return body;
}
