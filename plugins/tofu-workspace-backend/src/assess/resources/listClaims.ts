import type { Claim } from 'backstage-plugin-tofu-workspace-common';
import type { ClusterView } from '../../facts/ClusterView';
import { keyOf, type Kind } from '../../facts/defineKind';
import type { PoolFact } from '../../facts/kinds/pools';
import { findAll } from '../gatherObjects';

/** A composite and its claim are one thing, shown as the claim. */
function distinct(facts: PoolFact[]): PoolFact[] {
  const claims = new Set(
    facts.map(({ family, namespace, name }) => keyOf(family, namespace, name)),
  );
  return [...new Set(facts)].filter(
    ({ family, app, claimName }) =>
      !claimName || !claims.has(keyOf(family, app, claimName)),
  );
}

/** Describes configured composites with the pools that they use and what uses them. */
export function listClaims(
  kinds: Kind<PoolFact>[],
  view: ClusterView,
  facts: PoolFact[],
): Claim[] {
  if (facts.length === 0) {
    return [];
  }
  const { cluster } = view;
  const readable = kinds.every(({ id }) =>
    ['live', 'not-installed'].includes(view.status(id).state),
  );

  return distinct(facts).map(fact => ({
    cluster,
    kind: fact.kind,
    name: fact.name,
    namespace: fact.app,
    status: readable && !fact.malformed ? fact.status : 'unknown',
    uses: fact.uses.map(({ kind, name }) => ({
      kind,
      name,
      found: readable
        ? kinds.some(
            each => each.find(view, keyOf('is', kind, name)).length > 0,
          )
        : undefined,
    })),
    consumers: distinct(
      fact.names.flatMap(name =>
        findAll(kinds, view, keyOf('uses', fact.family, name)),
      ),
    ).map(({ kind, name, app }) => ({ cluster, namespace: app, kind, name })),
  }));
}
