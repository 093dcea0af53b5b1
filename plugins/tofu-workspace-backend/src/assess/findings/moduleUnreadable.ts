import type { Rule } from './Rule';

export const moduleUnreadable: Rule = {
  code: 'module-unreadable',
  find: app =>
    app.workspace?.module.form === 'unreadable' ||
    app.config?.configuration.readable === false
      ? [
          {
            severity: 'warning',
            title: 'The portal cannot parse the workspace’s OpenTofu code',
            detail:
              'The module or the ProviderConfig’s configuration is missing, invalid or too large. What it owns, its guard or its state is therefore unknown.',
            fix: 'Ask the platform team to check what the Composition renders.',
          },
        ]
      : [],
};
