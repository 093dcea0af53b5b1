import { unheldDependencies } from '../resources/dependencies';
import { isAssembling, isInUse } from '../Situation';
import { listOf } from '../wording';
import type { Rule } from './Rule';

export const usageMissing: Rule = {
  code: 'usage-missing',
  needs: ['workspaces', 'usages'],
  find(app) {
    const unheld =
      isInUse(app) && !isAssembling(app) ? unheldDependencies(app) : [];
    return unheld.length > 0
      ? [
          {
            severity: 'warning',
            title: `No ready Usage protects ${listOf(unheld)}`,
            detail:
              'It could be deleted before the destroy has run, which would leave the deletion hanging and the resources behind.',
            fix: 'Ask the platform team to check the Composition’s Usages. Do not delete the app until then.',
          },
        ]
      : [];
  },
};
