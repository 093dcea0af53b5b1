import type { Rule } from './Rule';

export const poolMissing: Rule = {
  code: 'pool-missing',
  find: app =>
    app.claims.flatMap(claim =>
      claim.uses
        .filter(pool => pool.found === false)
        .map(pool => ({
          severity: 'error',
          title: `${claim.kind} ${claim.name} refers to ${pool.kind} ${pool.name}, which does not exist`,
          detail: 'It cannot get the capacity that it asks for.',
          fix: 'Correct the name, or have the pool created.',
        })),
    ),
};
