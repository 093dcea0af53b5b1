import type { Claim } from 'backstage-plugin-tofu-workspace-common';
import type { AssessmentSettings } from '../../assess/settings';
import { defineKind, keyOf, type Kind, type ObjectFact } from '../defineKind';
import type { Fields } from '../Fields';
import { readCondition } from '../readMetadata';
import { withClaim } from './composites';

/** A configured composite, or its claim. Either can be a pool, use pools, or both. */
export interface PoolFact extends ObjectFact {
  kind: string;
  /** The composite's kind, by which references know its claims too. */
  family: string;
  /** The namespace that it, or its claim, is in. */
  app?: string;
  /** For a composite: the name of its claim. */
  claimName?: string;
  /** The names by which others may refer to it. */
  names: string[];
  uses: { kind: string; name: string }[];
  status: Claim['status'];
}

/** The key of the cluster-scoped composites that no claim owns. */
export const UNCLAIMED = keyOf('unclaimed');

function statusOf(object: Fields): Claim['status'] {
  if (object.time('metadata.deletionTimestamp')) {
    return 'deleting';
  }
  const synced = object.condition('Synced');
  const generation = object.number('metadata.generation') ?? 0;
  if (synced?.string('reason') === 'ReconcilePaused') {
    return 'unknown';
  }
  if ((synced?.number('observedGeneration') ?? generation) < generation) {
    return 'progressing';
  }
  if (synced?.string('status') === 'False') {
    return 'failing';
  }
  return readCondition(object, 'Ready') ? 'ready' : 'progressing';
}

export function poolKinds(
  composites: AssessmentSettings['composites'],
): Kind<PoolFact>[] {
  const kinds: Kind<PoolFact>[] = composites.flatMap(composite =>
    withClaim(composite).map(name =>
      defineKind<PoolFact>(name, {
        read(object) {
          const claimName = object.string('spec.claimRef.name');
          const given =
            composite.nameField === 'metadata.name'
              ? undefined
              : object.string(composite.nameField);
          const objectNames = [
            object.string('metadata.name'),
            claimName,
            object.string('spec.resourceRef.name'),
          ];
          return {
            kind: name.kind,
            family: composite.kind,
            app:
              object.string('metadata.namespace') ??
              object.string('spec.claimRef.namespace'),
            claimName,
            names: given
              ? [given]
              : objectNames.filter(each => each !== undefined),
            uses: composite.references.flatMap(({ field, kind }) => {
              const value = object.raw(field);
              const names =
                typeof value === 'string' ? [value] : object.strings(field);
              return [...new Set(names)]
                .filter(Boolean)
                .map(each => ({ kind, name: each }));
            }),
            status: statusOf(object),
          };
        },
        keys: ({ app, family, names, uses }) => [
          app ?? UNCLAIMED,
          ...names.map(each => keyOf('is', family, each)),
          ...uses.map(pool => keyOf('uses', pool.kind, pool.name)),
        ],
        apps: ({ app, family, names, uses }, view) => [
          app,
          ...[
            ...names.map(each => keyOf('uses', family, each)),
            ...uses.map(pool => keyOf('is', pool.kind, pool.name)),
          ]
            .flatMap(key => kinds.flatMap(kind => kind.find(view, key)))
            .map(neighbour => neighbour.app),
        ],
      }),
    ),
  );
  return kinds;
}
