import { createHash } from 'node:crypto';

/** Tells whether an input has changed without keeping it. */
export function digestOf(input: unknown): string {
  return createHash('sha256')
    .update(JSON.stringify(input ?? null))
    .digest()
    .toString('base64', 0, 15);
}
