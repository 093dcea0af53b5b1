import type { KeyPath } from './parseYaml';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Looks into data of any shape. */
export function valueAt(value: unknown, ...keys: KeyPath): unknown {
  return keys.reduce<unknown>(
    (parent, key) =>
      typeof parent === 'object' && parent && Object.hasOwn(parent, key)
        ? (parent as Record<string | number, unknown>)[key]
        : undefined,
    value,
  );
}

export function stringAt(value: unknown, ...keys: KeyPath): string | undefined {
  const found = valueAt(value, ...keys);
  return typeof found === 'string' && found ? found : undefined;
}

export function listAt(value: unknown, ...keys: KeyPath): unknown[] {
  const found = valueAt(value, ...keys);
  return Array.isArray(found) ? found : [];
}

export function keysAt(value: unknown, ...keys: KeyPath): string[] {
  const found = valueAt(value, ...keys);
  return isRecord(found) ? Object.keys(found) : [];
}
