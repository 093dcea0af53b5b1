import { isAbsent, isOlderThan } from '../Situation';
import type { Rule } from './Rule';

export const namespaceStuck: Rule = {
  code: 'namespace-stuck',
  find: app =>
    isAbsent(app) &&
    isOlderThan(app, app.deletingSince, app.settings.limits.deletionMinutes)
      ? [
          {
            severity: 'warning',
            title: 'The namespace is stuck in deletion',
            detail:
              'The workspace is gone, so something else holds it. Until it has gone, the app cannot be deployed again.',
            fix: 'Look at the namespace’s conditions for the kinds and finalizers that remain.',
          },
        ]
      : [],
};
