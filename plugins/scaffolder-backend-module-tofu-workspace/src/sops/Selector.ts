import { RE2JS } from 're2js';
import { type Place, refusal } from '../repository/refusal';

export const SELECTOR_NAMES = [
  'encrypted_regex',
  'unencrypted_regex',
  'encrypted_suffix',
  'unencrypted_suffix',
  'encrypted_comment_regex',
  'unencrypted_comment_regex',
] as const;

/** The setting of a SOPS rule that says which values are encrypted. */
export interface Selector {
  name: (typeof SELECTOR_NAMES)[number];
  value: string;
}

/** Compiles a pattern as sops does, in Go's RE2 syntax. */
export function compile(pattern: string, place: Place): RE2JS {
  try {
    return RE2JS.compile(pattern);
  } catch {
    throw refusal(
      place,
      `"${pattern}" is not a pattern that sops accepts. Use Go's RE2 syntax, which has no lookahead or backreferences.`,
    );
  }
}

/** Whether sops encrypts the value below these keys, in a file without comments. */
export function encrypts({ name, value }: Selector, keys: string[]): boolean {
  const matches =
    !name.includes('comment') &&
    keys.some(key =>
      name.endsWith('suffix')
        ? key.endsWith(value)
        : RE2JS.compile(value).matcher(key).find(),
    );
  return name.startsWith('un') ? !matches : matches;
}
