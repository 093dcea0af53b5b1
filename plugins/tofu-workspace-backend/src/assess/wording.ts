import type { ReconciledFact } from '../facts/readReconciled';

/** Such as `Workspace "workspace"`. */
export function nameOf({ kind, name }: ReconciledFact): string {
  return `${kind} "${name}"`;
}

/** Such as `a, b and c`; a long list is cut. */
export function listOf(items: string[]): string {
  const shown =
    items.length > 5
      ? [...items.slice(0, 4), `${items.length - 4} more`]
      : items;
  return shown.length > 1
    ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`
    : shown.join('');
}
