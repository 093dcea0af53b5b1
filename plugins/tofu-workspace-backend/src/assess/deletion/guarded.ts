import { kubectl } from '../commands';
import { keepEverything, type Cause } from './Cause';

export const guarded: Cause = {
  code: 'deletion-guarded',
  diagnose(app, { failure }) {
    const {
      workspace,
      namespaceFact,
      providerConfigUsage,
      stateKey,
      surroundings,
    } = app;
    if (failure !== 'destroy-guarded' || !workspace) {
      return undefined;
    }
    const mayDeadlock =
      workspace.namespace &&
      namespaceFact?.deletingSince &&
      !providerConfigUsage?.held;
    const where =
      workspace.module.form === 'inline'
        ? 'spec.forProvider.module'
        : 'the module that it names';
    const liftGuard = {
      title: 'Or destroy the buckets after all',
      text: [
        `Set each prevent_destroy to false in ${where}, on the Workspace itself: nothing composes it any more, so a change in Git cannot reach it. Then empty the buckets. The backups are lost for good.`,
        ...(mayDeadlock
          ? [
              'In a terminating namespace the provider may still be unable to run the destroy.',
            ]
          : []),
      ].join(' '),
      commands: [kubectl(app, 'Edit the Workspace', 'edit', workspace)],
    };
    // Here the guard may be all that protects somebody else's data.
    const protectsOthers =
      app.buckets.some(
        ({ sharedWith, holdsState }) => sharedWith.length > 0 || holdsState,
      ) ||
      (stateKey !== undefined &&
        surroundings.otherHolders(stateKey).length > 0);
    return {
      stuck: true,
      summary: 'The guard on the buckets stops the destroy.',
      cause: protectsOthers
        ? 'Leave it on: a bucket or the state is also used by something else.'
        : 'The workspace was deleted with prevent_destroy on, so OpenTofu refuses the whole plan and removes nothing.',
      waysOut: protectsOthers
        ? keepEverything(app)
        : [...keepEverything(app), liftGuard],
    };
  },
};
