/**
 * V8 keeps one flat copy of each property name, and collects it when unused.
 * Passing a string through one shares it among all facts, and cuts a substring
 * loose from the text that it would otherwise keep alive.
 */
function intern(text: string): string {
  const holder: Record<string, true> = Object.create(null);
  holder[text] = true;
  return Object.keys(holder)[0];
}

/** An equal value that takes less memory. Objects are changed in place. */
export function compact<T>(value: T): T {
  if (typeof value === 'string') {
    return intern(value) as T;
  }
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) {
    return value;
  }
  if (Array.isArray(value)) {
    // An array that grew by `push` or `filter` has room for 16 more.
    return value.map(compact) as T;
  }
  for (const key of Object.keys(value) as (keyof T)[]) {
    value[key] = compact(value[key]);
  }
  return value;
}
