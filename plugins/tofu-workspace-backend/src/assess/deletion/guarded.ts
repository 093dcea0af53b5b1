import type { Advice } from 'backstage-plugin-tofu-workspace-common';
import type { WorkspaceFact } from '../../facts/kinds/workspaces';
import type { App } from '../App';
import { kubectl } from '../commands';
import { keepEverything, type Cause } from './Cause';

function liftGuard(app: App, workspace: WorkspaceFact): Advice {
  const { composite, namespaceFact, providerConfigUsage, settings } = app;
  const title = 'Or destroy the buckets after all';
  const loss = 'Then empty the buckets. The backups are lost for good.';
  if (composite && !composite.deletingSince) {
    const text = `Set ${settings.workspace.fields.retainBuckets} to false in Git: the ${composite.kind} would undo an edit of the Workspace. ${loss}`;
    return { title, text, commands: [] };
  }
  const where =
    workspace.module.form === 'inline'
      ? 'spec.forProvider.module of the Workspace itself'
      : 'the module that the Workspace names';
  // A ProviderConfigUsage that has outlasted the namespace's sweep is held by something.
  const mayDeadlock =
    workspace.namespace && namespaceFact?.deletingSince && !providerConfigUsage;
  const caveat = mayDeadlock
    ? ' In a terminating namespace the provider may still be unable to run the destroy.'
    : '';
  return {
    title,
    text: `Nothing composes the Workspace any more, so set each prevent_destroy to false in ${where}. ${loss}${caveat}`,
    commands: [kubectl(app, 'Edit the Workspace', 'edit', workspace)],
  };
}

export const guarded: Cause = {
  code: 'deletion-guarded',
  diagnose(app, { failure }) {
    const { workspace } = app;
    if (failure !== 'destroy-guarded' || !workspace) {
      return undefined;
    }
    // Here the guard may be all that protects somebody else's data.
    const protectsOthers =
      app.stateSharedWith.length > 0 ||
      app.buckets.some(
        ({ sharedWith, holdsState }) => sharedWith.length > 0 || holdsState,
      );
    return {
      stuck: true,
      summary: 'The guard on the buckets stops the destroy.',
      cause: protectsOthers
        ? 'Leave it on: a bucket or the state is also used by something else.'
        : 'The workspace was deleted with prevent_destroy on, so OpenTofu refuses the whole plan and removes nothing.',
      waysOut: protectsOthers
        ? keepEverything(app)
        : [...keepEverything(app), liftGuard(app, workspace)],
    };
  },
};
