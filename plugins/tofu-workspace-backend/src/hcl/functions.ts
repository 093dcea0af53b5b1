import {
  asBoolean,
  asList,
  asSet,
  asString,
  asStrings,
  entriesOf,
  type Value,
} from './Value';

type Implementation = (...args: Value[]) => Value;

function equal(a: Value, b: Value): boolean | undefined {
  const comparable = [a, b].every(
    value => value === null || asString(value) !== undefined,
  );
  return comparable ? a === b : undefined;
}

function not(value: Value): boolean | undefined {
  const known = asBoolean(value);
  return known === undefined ? undefined : !known;
}

function logical(combine: (a: boolean, b: boolean) => boolean): Implementation {
  return (...args) => {
    const [a, b] = args.map(asBoolean);
    return a === undefined || b === undefined ? undefined : combine(a, b);
  };
}

function choose(condition: Value, ifTrue: Value, ifFalse: Value): Value {
  const known = asBoolean(condition);
  if (known === undefined) {
    return undefined;
  }
  return known ? ifTrue : ifFalse;
}

function concat(...args: Value[]): Value {
  const lists = args.map(asList);
  return lists.every(list => list !== undefined) ? lists.flat() : undefined;
}

function merge(...args: Value[]): Value {
  return args.every(arg => arg instanceof Map)
    ? new Map(args.flatMap(arg => [...arg]))
    : undefined;
}

function join(separator: Value, list: Value): Value {
  return typeof separator === 'string'
    ? asStrings(list)?.join(separator)
    : undefined;
}

/** The functions and operators that are evaluated. Any other gives unknown. */
export const FUNCTIONS = new Map<string, Implementation>(
  Object.entries<Implementation>({
    '?': choose,
    '!': not,
    '==': equal,
    '!=': (a, b) => not(equal(a, b)),
    '&&': logical((a, b) => a && b),
    '||': logical((a, b) => a || b),
    concat,
    join,
    merge,
    keys: map =>
      map instanceof Map ? entriesOf(map)?.map(([key]) => key) : undefined,
    values: map =>
      map instanceof Map
        ? entriesOf(map)?.map(([, value]) => value)
        : undefined,
    length: collection => entriesOf(collection)?.length,
    lower: text => asString(text)?.toLowerCase(),
    tolist: asList,
    tomap: merge,
    toset: asSet,
    tostring: asString,
  }),
);
