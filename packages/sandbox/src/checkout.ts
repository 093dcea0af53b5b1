import { resolve } from 'node:path';

/** Resolves a path from the root of the project's checkout. */
export function checkoutPath(...segments: string[]): string {
  // eslint-disable-next-line no-restricted-syntax -- this package always runs from source
  return resolve(__dirname, '../../..', ...segments);
}
