import { isDeepStrictEqual } from 'node:util';
import type { Fact, FactChange, KindDefinition } from '../facts/ClusterView';
import { compact } from './compact';

const NONE: readonly Fact[] = Object.freeze([]);

/** Up to this length an index entry is copied to grow, which leaves no spare room in it. */
const SHORT = 16;

/** What tells an object from the others of its kind. */
export function idOf({ namespace, name }: Fact): string {
  return namespace ? `${namespace}/${name}` : name;
}

/** The facts of one kind in one cluster, by name and by key. */
export class FactStore {
  private readonly kind: KindDefinition;
  private readonly facts = new Map<string, Fact>();
  private readonly index = new Map<string, Fact[]>();

  constructor(kind: KindDefinition) {
    this.kind = kind;
  }

  get(id: string): Fact | undefined {
    return this.facts.get(id);
  }

  ids(): Iterable<string> {
    return this.facts.keys();
  }

  all(): Iterable<Fact> {
    return this.facts.values();
  }

  lookup(key: string): readonly Fact[] {
    return this.index.get(key) ?? NONE;
  }

  /** Undefined when nothing that we keep has changed. */
  put(id: string, object: unknown): FactChange | undefined {
    const before = this.facts.get(id);
    const projected = this.kind.project(object, before);
    if (before && isDeepStrictEqual(before, projected)) {
      return undefined;
    }
    const after = compact(projected);
    this.reindex(before, after);
    this.facts.set(compact(id), after);
    return { kindId: this.kind.id, before, after };
  }

  remove(id: string): FactChange | undefined {
    const before = this.facts.get(id);
    if (!before) {
      return undefined;
    }
    this.reindex(before, undefined);
    this.facts.delete(id);
    return { kindId: this.kind.id, before };
  }

  private reindex(before?: Fact, after?: Fact): void {
    const newKeys = new Set(after && this.kind.keys(after));
    for (const key of new Set(before && this.kind.keys(before))) {
      const entry = this.index.get(key)!;
      const position = entry.indexOf(before!);
      if (newKeys.delete(key)) {
        // In place, so that an update does not reorder a report.
        entry[position] = after!;
      } else if (entry.length > 1) {
        entry.splice(position, 1);
      } else {
        this.index.delete(key);
      }
    }
    for (const key of newKeys) {
      const entry = this.index.get(key) ?? [];
      if (entry.length < SHORT) {
        this.index.set(compact(key), entry.concat([after!]));
      } else {
        entry.push(after!);
      }
    }
  }
}
