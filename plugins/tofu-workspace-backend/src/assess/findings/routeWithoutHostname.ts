import type { Rule } from './Rule';

export const routeWithoutHostname: Rule = {
  code: 'route-without-hostname',
  find: app =>
    app.internalRoutes
      .filter(
        ({ hostnames, malformed }) => hostnames.length === 0 && !malformed,
      )
      .map(({ name }) => ({
        severity: 'warning',
        title: `Internal route ${name} has no hostname`,
        detail:
          'The workspace takes DNS names from the route alone, so this one gets no record.',
        fix: 'List the names in spec.hostnames, unless the route needs no record.',
      })),
};
