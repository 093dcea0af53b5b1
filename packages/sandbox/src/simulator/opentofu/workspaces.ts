import { kinds } from '../../kubernetes/kinds';
import type { KubeObject } from '../../kubernetes/objects';
import { condition, observing } from '../conditions';
import { reportIfPaused } from '../crossplane/pause';
import { type Controller, ownedBy, type Pass } from '../Pass';
import { secretOf } from '../secrets';
import { type Cloud, connect } from './connect';
import type { Tofu } from './Tofu';

const FINALIZER = 'finalizer.managedresource.crossplane.io';

/** A failure that the provider reports in the Synced condition. */
class PhaseError extends Error {}

/** Plays provider-opentofu's reconciler of namespaced Workspaces. */
export function workspaces(cloud: Cloud): Controller {
  return async pass => {
    for (const workspace of await pass.list(kinds.workspace)) {
      if (await reportIfPaused(pass, workspace)) continue;
      try {
        await reconcile(pass, workspace, cloud);
      } catch (error) {
        if (!(error instanceof PhaseError)) throw error;
        // Ready stays as it was, however long the failure lasts.
        const failed = condition(
          'Synced',
          false,
          'ReconcileError',
          error.message,
        );
        await pass.setStatus(workspace, [observing(workspace, failed)]);
        pass.retry = true;
      }
    }
  };
}

async function reconcile(
  pass: Pass,
  workspace: KubeObject,
  cloud: Cloud,
): Promise<void> {
  const deleting = workspace.metadata.deletionTimestamp;
  // Orphaning comes before connecting, so it needs no credentials.
  if (deleting && !allows(workspace, 'Delete')) {
    await pass.setFinalizer(workspace, FINALIZER, false);
    return;
  }
  const tofu = await phase('connect', connect(pass, workspace, cloud));
  await phase('observe', tofu.state.load());
  await (deleting ? destroy : converge)(pass, workspace, tofu);
}

async function converge(
  pass: Pass,
  workspace: KubeObject,
  tofu: Tofu,
): Promise<void> {
  const plan = await phase('observe', tofu.plan());
  await pass.setFinalizer(workspace, FINALIZER, true);
  const { exists, instances } = tofu.state;
  const action = exists ? 'Update' : 'Create';
  if (!exists) {
    await pass.setStatus(workspace, [
      observing(workspace, condition('Ready', false, 'Creating')),
    ]);
  }
  const differs = !exists || plan.create.length + plan.destroy.length > 0;
  if (differs && allows(workspace, action))
    await phase(action.toLowerCase(), tofu.apply(plan));

  const { outputs, sensitiveOutputs } = tofu.module;
  const name = workspace.spec.writeConnectionSecretToRef?.name;
  if (name) {
    const key =
      instances.find(({ type }) => type === 'b2_application_key')?.id ??
      'simulated';
    const values = Object.fromEntries([
      ...Object.entries(outputs).map(([output, value]) => [
        output,
        typeof value === 'string' ? value : JSON.stringify(value),
      ]),
      ...sensitiveOutputs.map(output => [output, key]),
    ]);
    await pass.apply(
      secretOf({ name, ownerReferences: ownedBy(workspace) }, values),
      'provider-opentofu',
    );
  }
  await pass.setStatus(
    workspace,
    [
      observing(workspace, condition('Synced', true, 'ReconcileSuccess')),
      condition('Ready', true, 'Available'),
    ],
    { atProvider: { outputs } },
  );
}

async function destroy(
  pass: Pass,
  workspace: KubeObject,
  tofu: Tofu,
): Promise<void> {
  // With a second finalizer the provider waits, and says nothing.
  if (workspace.metadata.finalizers?.some(each => each !== FINALIZER)) return;
  await pass.setStatus(workspace, [
    observing(workspace, condition('Ready', false, 'Deleting')),
  ]);
  await phase('delete', tofu.destroy());
  await tofu.state.delete();
  await pass.setFinalizer(workspace, FINALIZER, false);
}

function allows({ spec }: KubeObject, action: string): boolean {
  return spec.managementPolicies.some((policy: string) =>
    ['*', action].includes(policy),
  );
}

function phase<T>(name: string, work: Promise<T>): Promise<T> {
  return work.catch(error => {
    throw new PhaseError(`${name} failed: ${error.message}`);
  });
}
