import type { Condition } from 'backstage-plugin-tofu-workspace-common';
import { readFailure, type Failure } from '../failures/readFailure';
import type { ObjectFact } from './defineKind';
import type { Fields } from './Fields';
import { readChangedAt, readCondition } from './readMetadata';

/** What composites, claims and Workspaces share. */
export interface ReconciledFact extends ObjectFact {
  apiVersion: string;
  kind: string;
  /** As kubectl takes it: `<plural>.<group>`. */
  resource: string;
  conditions: Condition[];
  synced?: boolean;
  ready?: boolean;
  /** Whether `Synced` is about the present generation. Undefined when it does not say. */
  observed?: boolean;
  failure?: Failure;
  paused: boolean;
  changedAt?: string;
  deletingSince?: string;
  /** The finalizers that are not Crossplane's or the garbage collector's. */
  foreignFinalizers?: string[];
}

const OWN_FINALIZERS = [
  'finalizer.managedresource.crossplane.io',
  'composite.apiextensions.crossplane.io',
  'finalizer.apiextensions.crossplane.io',
  'foregroundDeletion',
];

function readObserved(object: Fields): boolean | undefined {
  const generation = object.number('metadata.generation');
  const observed = object.condition('Synced')?.number('observedGeneration');
  if (observed === undefined || generation === undefined) {
    // Nothing came before the first generation.
    return generation === 1 ? true : undefined;
  }
  return observed >= generation;
}

/** `secrets` gives the literal values that must not survive in an error's text. */
export function readReconciled(
  object: Fields,
  { kind, id }: { kind: string; id: string },
  secrets: () => string[] = () => [],
): Omit<ReconciledFact, keyof ObjectFact> {
  const synced = readCondition(object, 'Synced');
  const condition = object.condition('Synced');
  const failed =
    synced === false && condition?.string('reason') !== 'ReconcilePaused';
  const foreign = object
    .strings('metadata.finalizers')
    .filter(finalizer => !OWN_FINALIZERS.includes(finalizer));

  return {
    apiVersion: object.string('apiVersion') ?? '',
    kind,
    resource: id,
    conditions: object.list('status.conditions').map(each => ({
      type: each.string('type') ?? '',
      status: each.string('status') ?? 'Unknown',
      reason: each.string('reason'),
      since: each.time('lastTransitionTime'),
    })),
    synced,
    ready: readCondition(object, 'Ready'),
    observed: readObserved(object),
    failure: failed
      ? readFailure(condition?.string('message') ?? '', secrets())
      : undefined,
    paused: object.annotation('crossplane.io/paused') === 'true',
    changedAt: readChangedAt(object),
    deletingSince: object.time('metadata.deletionTimestamp'),
    foreignFinalizers: foreign.length ? foreign : undefined,
  };
}
