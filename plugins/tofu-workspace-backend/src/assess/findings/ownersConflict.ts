import type { Rule } from './Rule';

export const ownersConflict: Rule = {
  code: 'owners-conflict',
  find: app =>
    app.surroundings.ownersConflict
      ? [
          {
            severity: 'warning',
            title: 'Different owners claim this namespace',
            detail:
              'Catalog entities with different owners name it. Each can see its workspace, and nobody can retire it until that is settled.',
            fix: 'Agree who owns the namespace, and take the annotation off the other entities.',
          },
        ]
      : [],
};
