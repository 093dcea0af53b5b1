import type { Rule } from './Rule';

export const stateUnencrypted: Rule = {
  code: 'state-unencrypted',
  find: app =>
    app.state?.encrypted === false
      ? [
          {
            severity: 'warning',
            title: 'The state is not encrypted',
            detail:
              'Whoever can read it can read the keys and other secrets in it.',
            fix: 'Ask the platform team to add state encryption to the ProviderConfig.',
          },
        ]
      : [],
};
