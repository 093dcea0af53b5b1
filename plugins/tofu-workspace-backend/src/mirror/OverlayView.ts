import type { KindStatus } from 'backstage-plugin-tofu-workspace-common';
import type { ClusterView, Fact, KindDefinition } from '../facts/ClusterView';
import { FactStore, idOf } from './FactStore';

/** What was read anew of one kind. */
export class Layer {
  readonly fresh: FactStore;
  /** Overrides the mirror's. */
  status?: KindStatus;
  /** A namespace that was listed in full. */
  namespace?: string;
  /** Objects that were read one by one, whether or not they exist. */
  readonly ids = new Set<string>();

  constructor(kind: KindDefinition) {
    this.fresh = new FactStore(kind);
  }

  covers(fact: Fact): boolean {
    return (
      (this.namespace !== undefined && fact.namespace === this.namespace) ||
      this.ids.has(idOf(fact))
    );
  }
}

/** A view in which fresh reads take the place of what the mirror holds. The mirror is not changed. */
export class OverlayView implements ClusterView {
  readonly cluster: string;
  private readonly base: ClusterView;
  private readonly layers: Map<string, Layer>;

  constructor(base: ClusterView, layers: Map<string, Layer>) {
    this.cluster = base.cluster;
    this.base = base;
    this.layers = layers;
  }

  status(kindId: string): KindStatus {
    const mirrored = this.base.status(kindId);
    // What lies outside the layer is only as good as the mirror.
    return mirrored.state === 'live' || mirrored.state === 'not-installed'
      ? (this.layers.get(kindId)?.status ?? mirrored)
      : mirrored;
  }

  lookup(kindId: string, key: string): readonly Fact[] {
    const mirrored = this.base.lookup(kindId, key);
    const layer = this.layers.get(kindId)!;
    return [
      ...mirrored.filter(fact => !layer.covers(fact)),
      ...layer.fresh.lookup(key),
    ];
  }

  all(kindId: string): Iterable<Fact> {
    const mirrored = [...this.base.all(kindId)];
    const layer = this.layers.get(kindId)!;
    return [
      ...mirrored.filter(fact => !layer.covers(fact)),
      ...layer.fresh.all(),
    ];
  }
}
