import type {
  Decommission,
  DecommissionPhase,
  ReadinessCheck,
} from 'backstage-plugin-tofu-workspace-common';
import type { App } from '../App';
import { foreignConsumersOf } from '../checks/poolsUnused';
import { composedAs } from '../resources/composed';
import { hasSeveralWorkspaces } from '../resources/hasSeveralWorkspaces';
import { hasBuckets, writersOf } from '../resources/writers';
import { listOf } from '../wording';

/** Each gives the reason to refuse, or nothing. */
type Refusal = string | undefined;

function refuseAll({ coverage, surroundings }: App): Refusal {
  if (coverage.gap) {
    return `The view of the cluster is incomplete. ${coverage.gap}`;
  }
  if (surroundings.ownersConflict === undefined) {
    return 'The catalog has not been read yet, so the namespace’s owner is unknown.';
  }
  return surroundings.ownersConflict
    ? 'Entities with different owners name this namespace.'
    : undefined;
}

function refuseEdit(app: App, phase: DecommissionPhase): Refusal {
  if (phase === 'no-workspace') {
    return 'The app has no workspace.';
  }
  if (phase === 'destroying') {
    return 'The deletion has already begun.';
  }
  return app.composite
    ? undefined
    : `No ${app.settings.workspace.kind} owns the Workspace, so a change in Git cannot reach it.`;
}

function refusePrepare(app: App): Refusal {
  const { workspace } = app;
  if (hasSeveralWorkspaces(app)) {
    return 'The namespace has more than one workspace.';
  }
  if (!hasBuckets(app)) {
    return 'The app has no buckets, so there is nothing to prepare.';
  }
  if (!workspace || workspace.module.form === 'unreadable') {
    return 'The portal cannot read the Workspace’s module, so it cannot tell what the guard protects.';
  }
  if (app.stateSharedWith.length > 0) {
    return 'Another workspace uses the same state, so that without the guard OpenTofu could delete its buckets.';
  }
  if (composedAs(app, 'bucket').some(bucket => bucket.forceDestroy)) {
    return 'A bucket may have force_destroy, so that without the guard OpenTofu could delete it with its backups.';
  }
  // A key that was removed from the module is still in the state, and shows only as this error.
  if (
    app.buckets.some(({ bucket }) => bucket.declared !== true) ||
    workspace.failure?.code === 'destroy-guarded'
  ) {
    return 'A bucket is no longer declared by a labelled Schedule, so that without the guard OpenTofu would try to delete it at once.';
  }
  const own = writersOf(app).filter(schedule => schedule.hasJobBackend);
  return own.length
    ? `A job of ${listOf(own.map(({ name }) => name))} has a backend of its own, which stopping the job would take away.`
    : undefined;
}

function refuseDestroy(checks: ReadinessCheck[]): Refusal {
  const open = checks.filter(
    ({ result, attestable }) => result !== 'passed' && !attestable,
  );
  const first = open.find(({ result }) => result === 'failed') ?? open[0];
  const count = open.length > 1 ? `${open.length} checks are open. ` : '';
  return first && `${count}${first.evidence}`;
}

function refuseRemove(app: App, phase: DecommissionPhase): Refusal {
  if (phase !== 'no-workspace') {
    return 'The workspace has to be gone first. Deleting the namespace around it can hang for ever.';
  }
  return foreignConsumersOf(app).length
    ? 'The namespace holds a pool that others still use.'
    : undefined;
}

/** What the cluster allows. Whether Git holds the stage before is for the action to check. */
export function offerStages(
  app: App,
  phase: DecommissionPhase,
  checks: ReadinessCheck[],
): Decommission['stages'] {
  const always = refuseAll(app);
  const edit = always ?? refuseEdit(app, phase);
  const offer = (
    refusal: Refusal,
    reason: string,
  ): { offered: boolean; reason: string } => ({
    offered: !refusal,
    reason: refusal ?? reason,
  });
  const vouching = checks.some(check => check.attestable);
  return {
    prepare: offer(
      edit ?? refusePrepare(app),
      'Stops the backups and turns the guard off. It deletes nothing.',
    ),
    destroy: offer(
      edit ?? refuseDestroy(checks),
      vouching
        ? 'No check has failed, but a person has to vouch for those that the portal cannot make.'
        : 'Every check has passed.',
    ),
    remove: offer(
      always ?? refuseRemove(app, phase),
      'The cluster shows no workspace any more.',
    ),
    cancel: offer(
      edit,
      'The workspace is still there, so backups and the guard can be turned back on.',
    ),
  };
}
