import type { CompositionInput } from '../../composition/renderComposition';

const DELAY_MS = 4000;

/** What a Composition reads of the namespace's Schedules and routes. */
export function declarations({
  schedules = [],
  routes = [],
}: CompositionInput): string {
  return JSON.stringify(
    [...schedules, ...routes].map(({ metadata, spec }) => [
      metadata.name,
      metadata.labels,
      spec,
    ]),
  );
}

/**
 * Without realtime compositions, Crossplane notices a Schedule or route only
 * at its next poll. So when an app is deleted in one go, its module still
 * names every bucket and record.
 */
export class Poll {
  readonly #seen = new Map<
    unknown,
    { generation?: number; declared: string; dueAt?: number }
  >();

  /** Whether the only news is of that kind, and is not due yet. */
  isPending(input: CompositionInput): boolean {
    const { uid, generation } = input.composite.metadata;
    const declared = declarations(input);
    const seen = this.#seen.get(uid);
    if (seen && seen.generation === generation && seen.declared !== declared) {
      seen.dueAt ??= Date.now() + DELAY_MS;
      if (Date.now() < seen.dueAt) return true;
    }
    this.#seen.set(uid, { generation, declared });
    return false;
  }
}
