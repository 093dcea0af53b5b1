import { isInUse } from '../Situation';
import { listOf } from '../wording';
import type { Rule } from './Rule';

export const namespaceLabelMissing: Rule = {
  code: 'namespace-label-missing',
  needs: ['namespaces'],
  find(app) {
    const missing = app.namespaceFact?.missingLabels ?? [];
    return isInUse(app) && missing.length > 0
      ? [
          {
            severity: 'error',
            title: `The namespace lacks ${listOf(missing)}`,
            detail:
              'External Secrets delivers the workspace’s credentials only to namespaces with its labels.',
            fix: 'Include the workspace component from the overlay that holds namespace.yaml, after anything that brings in the Namespace.',
          },
        ]
      : [];
  },
};
