import { reconciledOf } from '../statusOf';
import { nameOf } from '../wording';
import type { Rule } from './Rule';

export const reconcilePaused: Rule = {
  code: 'reconcile-paused',
  find: app =>
    reconciledOf(app)
      .filter(fact => fact.paused)
      .map(fact => ({
        severity: 'warning',
        title: `${nameOf(fact)} is paused`,
        detail: 'No change is applied while it is, and deleting it would hang.',
        fix: 'Find out why, then remove the annotation crossplane.io/paused. An empty list of management policies pauses a Workspace too.',
      })),
};
