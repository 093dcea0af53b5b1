import type { Rule } from './Rule';

export const stateShared: Rule = {
  code: 'state-shared',
  find(app) {
    const related = app.stateSharedWith;
    return related.length > 0
      ? [
          {
            severity: 'error',
            title: 'Another workspace uses the same state',
            detail:
              'Each takes the other’s resources for its own and plans to delete them. With different passphrases, one is locked out.',
            fix: 'Leave the guard on, and ask the platform team to give each workspace a state path of its own.',
            related,
          },
        ]
      : [];
  },
};
