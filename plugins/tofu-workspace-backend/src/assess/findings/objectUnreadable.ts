import type { Rule } from './Rule';

export const objectUnreadable: Rule = {
  code: 'object-unreadable',
  find: app =>
    app.coverage.unreadable.map(object => ({
      severity: 'warning',
      title: `${object} cannot be read`,
      detail:
        'One of its fields has a type that the portal does not expect, so whatever rests on it is unknown.',
      fix: 'Correct the object. If it is valid, ask the platform team to compare the portal’s config with its schema.',
    })),
};
