import { hasSeveralWorkspaces } from '../resources/hasSeveralWorkspaces';
import type { Rule } from './Rule';

export const severalWorkspaces: Rule = {
  code: 'several-workspaces',
  find: app =>
    hasSeveralWorkspaces(app) && !app.deletingSince
      ? [
          {
            severity: 'warning',
            title: 'The namespace has more than one workspace',
            detail:
              'The portal expects one, shows the state and outputs of only one, and will not retire the app.',
            fix: 'Ask the platform team which one is meant to be there. Deleting a Workspace destroys what it owns.',
          },
        ]
      : [],
};
