import { failureKindOf } from '../../failures/failureKinds';
import type { App } from '../App';
import { reconciledOf } from '../statusOf';
import { listOf, nameOf } from '../wording';
import { failed, passed, type Check, type Outcome } from './Check';

function outcomeOf(app: App): Outcome {
  const facts = reconciledOf(app);
  const paused = facts.find(fact => fact.paused);
  if (paused) {
    return failed(
      `${nameOf(paused)} is paused, so its deletion would never finish.`,
      'Find out why, then end the pause.',
    );
  }
  const held = facts.find(fact => fact.foreignFinalizers);
  if (held) {
    return failed(
      `${nameOf(held)} carries ${listOf(held.foreignFinalizers ?? [])}, which would put the destroy off without any error.`,
      'Ask whoever runs the controller behind that finalizer to release it.',
    );
  }
  if (app.workspace?.failure?.code === 'policies-unsupported') {
    const { summary, nextStep } = failureKindOf('policies-unsupported');
    return failed(`${summary}.`, nextStep);
  }
  return passed('Nothing is paused, and the only finalizers are Crossplane’s.');
}

export const workspaceDeletable: Check = {
  code: 'workspace-deletable',
  needs: ['composites', 'workspaces'],
  when: 'workspace',
  run: app => [
    { title: 'Nothing would hold up the deletion', ...outcomeOf(app) },
  ],
};
