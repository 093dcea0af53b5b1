import type { Output } from 'backstage-plugin-tofu-workspace-common';
import { secretLiteralsOf } from '../../failures/redact';
import type { HclParser } from '../../hcl/createHclParser';
import { defineKind, keyOf, type Kind } from '../defineKind';
import { digestOf } from '../digestOf';
import { Fields } from '../Fields';
import { readModule, type ModuleFacts } from '../module/readModule';
import { readOutputs, type OutputRecord } from '../readOutputs';
import { readReconciled, type ReconciledFact } from '../readReconciled';
import type { CompositeFact } from './composites';

export const NAMESPACED_GROUP = 'opentofu.m.upbound.io';
export const CLUSTER_GROUP = 'opentofu.upbound.io';

/** A Workspace of either provider group. */
export interface WorkspaceFact extends ReconciledFact {
  /** The namespace of its app, where the Workspace itself tells. */
  app?: string;
  /** The name of the OpenTofu workspace, which is part of the state's path. */
  externalName: string;
  config: { kind: string; name: string };
  /** Deleting it leaves everything outside the cluster in place. */
  orphans: boolean;
  /** The Secrets that a run reads from the app's namespace. */
  secrets: string[];
  inputsDigest: string;
  module: ModuleFacts;
  outputs: Output[];
  outputRecords: OutputRecord[];
}

function leavesOf(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) {
    return Object.values(value).flatMap(leavesOf);
  }
  return typeof value === 'string' ? [value] : [];
}

/** Every literal of the Workspace's inputs that could be a secret. */
function literalsOf(inputs: Fields): string[] {
  const args = ['initArgs', 'planArgs', 'applyArgs', 'destroyArgs'].flatMap(
    list => inputs.strings(list),
  );
  return [
    ...[...inputs.list('vars'), ...inputs.list('env')].map(
      entry => entry.string('value') ?? '',
    ),
    ...args.map(arg => /^(?:-[\w-]+=)?\w+=(.*)$/s.exec(arg)?.[1] ?? ''),
    ...leavesOf(inputs.raw('varmap')),
    ...secretLiteralsOf(inputs.string('module') ?? ''),
  ];
}

function readPolicies(
  object: Fields,
  group: string,
): { paused: boolean; orphans: boolean } {
  const path = 'spec.managementPolicies';
  const policies = object.raw(path) ? object.strings(path) : ['*'];
  // An explicit Delete wins over the deletion policy, which only the older group has.
  const orphans = policies.includes('*')
    ? group === CLUSTER_GROUP &&
      object.string('spec.deletionPolicy') === 'Orphan'
    : policies.includes('Observe');
  return {
    paused: policies.length === 0,
    orphans: orphans && !policies.includes('Delete'),
  };
}

function appOf(
  object: Fields,
  composites: Kind<CompositeFact>[],
): string | undefined {
  const composed = object
    .list('metadata.ownerReferences')
    .some(owner =>
      composites.some(({ kind }) => owner.string('kind')?.endsWith(kind)),
    );
  return (
    object.string('metadata.namespace') ??
    object.label('crossplane.io/claim-namespace') ??
    (composed
      ? object.string('spec.writeConnectionSecretToRef.namespace')
      : undefined)
  );
}

export function workspaceKind(
  group: string,
  composites: Kind<CompositeFact>[],
  parser: HclParser,
): Kind<WorkspaceFact> {
  const kind: Kind<WorkspaceFact> = defineKind<WorkspaceFact>(
    { group, versions: ['v1beta1'], kind: 'Workspace' },
    {
      read(object, previous) {
        const forProvider = object.record('spec.forProvider');
        const inputs = new Fields(forProvider);
        const inputsDigest = digestOf(forProvider);
        const reconciled = readReconciled(object, kind, () =>
          literalsOf(inputs),
        );
        const policies = readPolicies(object, group);
        const app = appOf(object, composites);
        const secrets = [
          ...object.list('spec.forProvider.env'),
          ...object.list('spec.forProvider.varFiles'),
        ]
          .filter(
            entry => (entry.string('secretKeyRef.namespace') ?? app) === app,
          )
          .map(entry => entry.string('secretKeyRef.name'))
          .filter(name => name !== undefined);

        return {
          ...reconciled,
          paused: reconciled.paused || policies.paused,
          orphans: policies.orphans,
          app,
          externalName:
            object.annotation('crossplane.io/external-name') ??
            object.string('metadata.name') ??
            '',
          config: {
            kind:
              group === CLUSTER_GROUP
                ? 'ProviderConfig'
                : (object.string('spec.providerConfigRef.kind') ??
                  'ClusterProviderConfig'),
            name: object.string('spec.providerConfigRef.name') ?? 'default',
          },
          secrets: [...new Set(secrets)],
          inputsDigest,
          module:
            previous?.inputsDigest === inputsDigest
              ? previous.module
              : readModule(new Fields(forProvider), parser),
          ...readOutputs(object.record('status.atProvider.outputs')),
        };
      },
      keys: ({ app, namespace, name, config }) => [
        app,
        namespace ? undefined : keyOf('name', name),
        namespace && config.kind === 'ProviderConfig'
          ? undefined
          : keyOf('config', config.name),
      ],
      apps: ({ app, name }, view) =>
        app
          ? [app]
          : composites
              .flatMap(each => each.find(view, keyOf('composes', name)))
              .map(composite => composite.app),
    },
  );
  return kind;
}
