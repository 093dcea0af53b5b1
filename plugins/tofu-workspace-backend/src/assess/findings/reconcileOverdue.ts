import { isInUse, isOlderThan } from '../Situation';
import { awaitedOf, reconciledOf } from '../statusOf';
import type { Rule } from './Rule';

export const reconcileOverdue: Rule = {
  code: 'reconcile-overdue',
  needs: ['composites', 'workspaces'],
  find(app) {
    const minutes = app.settings.limits.reconcileMinutes;
    const quiet =
      isInUse(app) &&
      !reconciledOf(app).some(fact => fact.paused || fact.failure);
    const awaited = quiet ? awaitedOf(app) : undefined;
    return awaited && isOlderThan(app, awaited.since, minutes)
      ? [
          {
            severity: 'error',
            title: `The workspace has been waiting for more than ${minutes} minutes`,
            detail: `${awaited.reason} No error says why, so a controller may be down or busy.`,
            fix: 'Ask the platform team to look at Crossplane and the OpenTofu provider.',
          },
        ]
      : [];
  },
};
