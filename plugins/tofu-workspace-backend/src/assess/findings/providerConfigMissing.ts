import { isAssembling } from '../Situation';
import type { Rule } from './Rule';

export const providerConfigMissing: Rule = {
  code: 'provider-config-missing',
  needs: ['workspaces', 'providerConfigs'],
  find(app) {
    const { workspace } = app;
    return workspace && !app.config && !isAssembling(app)
      ? [
          {
            severity: 'error',
            title: `${workspace.config.kind} "${workspace.config.name}" is missing`,
            detail:
              'It says where the state is, so OpenTofu can neither apply nor destroy without it.',
            fix: 'Crossplane recreates it while the composite is healthy. If it stays away, ask the platform team.',
          },
        ]
      : [];
  },
};
