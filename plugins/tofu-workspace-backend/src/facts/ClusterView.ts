import type { KindStatus } from 'backstage-plugin-tofu-workspace-common';

/** The fields that we keep of one object. Plain data, comparable by deep equality. */
export interface Fact {
  name: string;
  namespace?: string;
}

/** One kind of object to mirror, and how to reduce it to a fact. */
export interface KindDefinition<F extends Fact = Fact> {
  /** `<plural>.<group>`, or the plural alone for the core group. */
  id: string;
  kind: string;
  group: string;
  /** The first that the cluster serves is used. */
  versions: string[];
  plural: string;
  /**
   * Never throws: a malformed object gives a fact that says so. `previous` is
   * the last fact of that name, so that costly parsing can be reused.
   */
  project(object: unknown, previous?: F): F;
  /** The keys under which {@link ClusterView.lookup} finds the fact. */
  keys(fact: F): string[];
}

/** One cluster, as far as it is known. Reading it costs the cluster nothing. */
export interface ClusterView {
  cluster: string;
  /** A live kind's `asOf` is the last time the cluster was heard from. */
  status(kindId: string): KindStatus;
  /** Also answers for a stale or forbidden kind, with the last data. */
  lookup(kindId: string, key: string): readonly Fact[];
  all(kindId: string): Iterable<Fact>;
}

/** An object was added, changed in a field that we keep, or deleted. */
export interface FactChange {
  kindId: string;
  before?: Fact;
  after?: Fact;
}
