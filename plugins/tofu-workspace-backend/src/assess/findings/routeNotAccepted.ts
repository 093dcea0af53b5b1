import type { Rule } from './Rule';

export const routeNotAccepted: Rule = {
  code: 'route-not-accepted',
  find: app =>
    app.internalRoutes.flatMap(({ name, refusals = [] }) =>
      refusals.map(({ gateway, reason }) => ({
        severity: 'warning',
        title: `Gateway ${gateway} has not accepted route ${name}`,
        detail: `It gives the reason ${reason}. The name may resolve, but requests will not reach the app through that Gateway.`,
        fix: 'Compare the route’s hostnames and parentRefs with the Gateway’s listeners.',
      })),
    ),
};
