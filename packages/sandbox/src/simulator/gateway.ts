import { kinds } from '../kubernetes/kinds';
import { condition, mergeConditions, observing } from './conditions';
import type { Pass } from './Pass';

/** Accepts every route on each of its parents. No traffic is served. */
export async function gateway(pass: Pass): Promise<void> {
  for (const route of await pass.list(kinds.httpRoute)) {
    const conditions = [
      condition('Accepted', true, 'Accepted', 'Route is accepted'),
      condition(
        'ResolvedRefs',
        true,
        'ResolvedRefs',
        'References are resolved',
      ),
    ].map(each => observing(route, each));
    const parents = route.spec?.parentRefs?.map(
      (parentRef: object, index: number) => ({
        parentRef,
        controllerName: 'example.com/simulated-gateway',
        conditions: mergeConditions(
          route.status?.parents?.[index]?.conditions,
          conditions,
        ),
      }),
    );
    await pass.setStatus(route, [], { parents });
  }
}
