import { isHostname } from '../resources/hostnames';
import type { Rule } from './Rule';

export const routePlaceholder: Rule = {
  code: 'route-placeholder',
  find: app =>
    app.internalRoutes.flatMap(({ name, hostnames }) =>
      hostnames
        .filter(hostname => !isHostname(hostname))
        .map(hostname => ({
          severity: 'error',
          title: `Route ${name} has the hostname ${hostname}, which is no DNS name`,
          detail:
            'It looks like a placeholder that was never filled in, so it can get no DNS record.',
          fix: 'Write the real name, or define the variable in the Flux Kustomization’s postBuild.',
        })),
    ),
};
