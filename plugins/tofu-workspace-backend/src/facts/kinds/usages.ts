import {
  defineKind,
  keyOf,
  type Kind,
  type KindName,
  type ObjectFact,
} from '../defineKind';
import { readCondition } from '../readMetadata';
import type { WorkspaceFact } from './workspaces';

/** A Usage or ClusterUsage, which keeps one object from being deleted before another. */
export interface UsageFact extends ObjectFact {
  ofKind?: string;
  ofName?: string;
  /** The Workspace that does the using. */
  workspace?: string;
  /** Ready, and not itself being deleted. */
  effective: boolean;
}

const NAMES: KindName[] = [
  { group: 'protection.crossplane.io', versions: ['v1beta1'], kind: 'Usage' },
  {
    group: 'protection.crossplane.io',
    versions: ['v1beta1'],
    kind: 'ClusterUsage',
  },
  {
    group: 'apiextensions.crossplane.io',
    versions: ['v1beta1', 'v1alpha1'],
    kind: 'Usage',
  },
];

export function usageKinds(
  clusterWorkspaces: Kind<WorkspaceFact>,
): Kind<UsageFact>[] {
  return NAMES.map(name =>
    defineKind<UsageFact>(name, {
      read(object) {
        const own = object.string('metadata.namespace');
        const local =
          (object.string('spec.of.resourceRef.namespace') ?? own) === own;
        return {
          ofKind: object.string('spec.of.kind'),
          ofName: local ? object.string('spec.of.resourceRef.name') : undefined,
          workspace:
            object.string('spec.by.kind') === 'Workspace'
              ? object.string('spec.by.resourceRef.name')
              : undefined,
          effective:
            readCondition(object, 'Ready') === true &&
            !object.time('metadata.deletionTimestamp'),
        };
      },
      keys: ({ namespace, workspace }) => [
        namespace ?? (workspace && keyOf('by', workspace)),
      ],
      apps: ({ namespace, workspace }, view) =>
        namespace
          ? [namespace]
          : clusterWorkspaces
              .find(view, keyOf('name', workspace))
              .flatMap(user => clusterWorkspaces.apps(user, view)),
    }),
  );
}
