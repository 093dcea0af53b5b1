import { defineKind, keyOf, type Kind, type ObjectFact } from '../defineKind';

/** A Flux Kustomization. Its messages are not kept: one Kustomization can apply many teams' apps. */
export interface KustomizationFact extends ObjectFact {
  path?: string;
  suspended: boolean;
  prunes: boolean;
  /** It has a Ready condition. Flux sets that to Unknown during every run, which is not news. */
  reported: boolean;
  /** The reason of `Ready=False`. */
  failure?: string;
}

/** `applied` are the kinds whose Flux labels lead here. */
export function kustomizationKind(applied: Kind[]): Kind<KustomizationFact> {
  return defineKind<KustomizationFact>(
    {
      group: 'kustomize.toolkit.fluxcd.io',
      versions: ['v1', 'v1beta2'],
      kind: 'Kustomization',
    },
    {
      read(object) {
        const ready = object.condition('Ready');
        return {
          path: object.string('spec.path'),
          suspended: object.boolean('spec.suspend') ?? false,
          prunes: object.boolean('spec.prune') ?? false,
          reported: ready?.string('status') !== undefined,
          failure:
            ready?.string('status') === 'False'
              ? (ready.string('reason') ?? 'no reason given')
              : undefined,
        };
      },
      keys: ({ namespace, name }) => [keyOf('name', namespace, name)],
      apps: ({ namespace, name }, view) =>
        applied.flatMap(kind =>
          kind
            .find(view, keyOf('flux', namespace, name))
            .flatMap(fact => kind.apps(fact, view)),
        ),
    },
  );
}
