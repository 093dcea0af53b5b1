import type { Rule } from './Rule';

export const fluxSuspended: Rule = {
  code: 'flux-suspended',
  find: app =>
    app.kustomization?.suspended
      ? [
          {
            severity: 'warning',
            title: 'Flux is suspended for this app',
            detail:
              'Nothing that is merged reaches the cluster, and nothing is pruned.',
            fix: 'Find out why the Kustomization was suspended, then resume it.',
          },
        ]
      : [],
};
