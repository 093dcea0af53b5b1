import type { ClusterView, Fact, KindDefinition } from './ClusterView';
import { Fields } from './Fields';

/** What every fact has. */
export interface ObjectFact extends Fact {
  /** Some field could not be read, so the rest proves nothing. */
  malformed?: true;
}

/** Where the API server keeps a kind. */
export interface KindName {
  group: string;
  versions: string[];
  kind: string;
  plural?: string;
}

/** A kind whose facts can be looked up with their type. */
export interface Kind<
  F extends ObjectFact = ObjectFact,
> extends KindDefinition<F> {
  find(view: ClusterView, key: string): readonly F[];
  /** The namespaces of the apps that rest on the fact. */
  apps(fact: F, view: ClusterView): (string | undefined)[];
}

/** How one kind is read. By default a fact belongs to, and is found under, its namespace. */
export interface KindReader<F extends ObjectFact> {
  read(object: Fields, previous?: F): Omit<F, keyof ObjectFact>;
  keys?(fact: F): (string | undefined)[];
  apps?(fact: F, view: ClusterView): (string | undefined)[];
}

/**
 * Keys other than a namespace's name hold a colon, which no such name can, so
 * one index serves them all.
 */
export function keyOf(role: string, ...parts: (string | undefined)[]): string {
  return `${role}:${parts.join('/')}`;
}

export function defineKind<F extends ObjectFact>(
  { group, versions, kind, plural = `${kind.toLowerCase()}s` }: KindName,
  reader: KindReader<F>,
): Kind<F> {
  const id = group ? `${plural}.${group}` : plural;
  const ownNamespace = (fact: F): (string | undefined)[] => [fact.namespace];
  const keys = reader.keys ?? ownNamespace;

  function project(raw: unknown, previous?: F): F {
    const object = new Fields(raw);
    const name = object.string('metadata.name') ?? '';
    const namespace = object.string('metadata.namespace');
    const fact = { name, namespace, ...reader.read(object, previous) } as F;
    if (object.malformed || !name) {
      fact.malformed = true;
    }
    return fact;
  }

  return {
    id,
    kind,
    group,
    versions,
    plural,
    project,
    keys: fact => [...new Set(keys(fact))].filter(key => key !== undefined),
    apps: reader.apps ?? ownNamespace,
    find: (view, key) => view.lookup(id, key) as readonly F[],
  };
}
