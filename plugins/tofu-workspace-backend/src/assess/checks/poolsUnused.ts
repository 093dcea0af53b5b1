import type { Claim } from 'backstage-plugin-tofu-workspace-common';
import type { App } from '../App';
import { failed, passed, type Check } from './Check';

/** What uses the namespace's pools from outside it. */
export function foreignConsumersOf({
  claims,
  namespace,
}: App): Claim['consumers'] {
  return claims
    .flatMap(claim => claim.consumers)
    .filter(consumer => consumer.namespace !== namespace);
}

export const poolsUnused: Check = {
  code: 'pools-unused',
  needs: ['pools'],
  when: 'always',
  run(app) {
    if (app.claims.length === 0) {
      return [];
    }
    const consumers = foreignConsumersOf(app);
    const namespaces = new Set(
      consumers.flatMap(consumer => consumer.namespace ?? []),
    );
    const outcome = consumers.length
      ? {
          ...failed(
            'The namespace holds a pool that others still use, and removing the app would delete it.',
            'Have its consumers move to another pool first.',
          ),
          related: [...namespaces].map(namespace => ({
            cluster: app.cluster,
            namespace,
          })),
        }
      : passed('Nothing outside the namespace refers to its claims.');
    return [{ title: 'Nobody else uses the app’s pools', ...outcome }];
  },
};
