import { failureKindOf } from '../../failures/failureKinds';
import type { App } from '../App';
import { reconciledOf } from '../statusOf';
import { nameOf } from '../wording';
import { failed, passed, unknown, type Check, type Outcome } from './Check';

function outcomeOf(app: App): Outcome {
  const facts = reconciledOf(app);
  const failing = facts.find(fact => fact.failure);
  if (failing?.failure) {
    const { summary, nextStep } = failureKindOf(failing.failure.code);
    return failed(`${nameOf(failing)} is failing. ${summary}.`, nextStep);
  }
  const behind = facts.find(
    fact => fact.observed === false || fact.synced === false,
  );
  if (behind) {
    return failed(
      `The latest change to ${nameOf(behind)} has not been reconciled.`,
      'Wait for the next reconcile.',
    );
  }
  // A composite need not say which generation it saw: the guard is compared in the module itself.
  const silent =
    facts.find(fact => !fact.synced) ??
    app.workspaces.find(fact => !fact.observed);
  return silent
    ? unknown(
        `${nameOf(silent)} does not say that its latest change was reconciled.`,
        'Wait for the next reconcile. If it still does not, ask the platform team to update the provider.',
      )
    : passed('The provider has run the present module without an error.');
}

export const workspaceInSync: Check = {
  code: 'workspace-in-sync',
  needs: ['composites', 'workspaces'],
  when: 'destroy',
  run: app =>
    app.workspace
      ? [{ title: 'The Workspace is in sync', ...outcomeOf(app) }]
      : [],
};
