import type { Rule } from './Rule';

export const stateLocal: Rule = {
  code: 'state-local',
  find: app =>
    app.state?.backend === 'local'
      ? [
          {
            severity: 'error',
            title: 'The state has no remote backend',
            detail:
              'It is kept in the provider’s pod. When that restarts, OpenTofu forgets all that it owns.',
            fix: 'Ask the platform team to add a backend to the ProviderConfig.',
          },
        ]
      : [],
};
