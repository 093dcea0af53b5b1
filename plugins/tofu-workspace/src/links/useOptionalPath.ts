import { useRouteRef, type RouteRef } from '@backstage/core-plugin-api';

/** A route's path, or undefined where the portal has not mounted it. */
export function useOptionalPath(
  route: RouteRef<undefined>,
): string | undefined {
  try {
    // It throws for an unmounted route, but only after calling all of its hooks.
    return useRouteRef(route)();
  } catch {
    return undefined;
  }
}
