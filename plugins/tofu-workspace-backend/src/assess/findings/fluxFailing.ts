import type { Rule } from './Rule';

export const fluxFailing: Rule = {
  code: 'flux-failing',
  find: app =>
    app.kustomization?.failure && !app.kustomization.suspended
      ? [
          {
            severity: 'warning',
            title: 'Flux cannot apply this app',
            detail: `Its Kustomization reports ${app.kustomization.failure}, so the cluster may be behind Git.`,
            fix: 'Read the Kustomization’s status for the full message, and fix what it names.',
          },
        ]
      : [],
};
