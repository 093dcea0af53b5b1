/** What an expression gives. `undefined` is unknown, and may sit inside a collection. */
export type Value =
  | string
  | number
  | boolean
  | null
  | undefined
  | Value[]
  | Set<string>
  | Map<string, Value>;

/** Converts as OpenTofu does where a string is expected. */
export function asString(value: Value): string | undefined {
  return value === undefined || typeof value === 'object'
    ? undefined
    : String(value);
}

/** Converts as OpenTofu does where a bool is expected. */
export function asBoolean(value: Value): boolean | undefined {
  const text = asString(value);
  return text === 'true' || text === 'false' ? text === 'true' : undefined;
}

export function asList(value: Value): Value[] | undefined {
  if (value instanceof Set) {
    return [...value];
  }
  return Array.isArray(value) ? value : undefined;
}

/** Unknown unless every item is a known string. */
export function asStrings(value: Value): string[] | undefined {
  const items = asList(value)?.map(asString);
  return items?.every(item => item !== undefined) ? items : undefined;
}

export function asSet(value: Value): Set<string> | undefined {
  const items = asStrings(value);
  return items && new Set(items.sort());
}

/** A collection's keys and values, in the order in which OpenTofu visits them. */
export function entriesOf(
  value: Value,
): [string | number, Value][] | undefined {
  if (value instanceof Map) {
    return [...value].sort(([a], [b]) => (a < b ? -1 : 1));
  }
  return value instanceof Set || Array.isArray(value)
    ? [...value.entries()]
    : undefined;
}
