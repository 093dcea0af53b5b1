import type { MetricsService } from '@backstage/backend-plugin-api/alpha';
import { APP_STATUSES } from 'backstage-plugin-tofu-workspace-common';
import countBy from 'lodash/countBy';
import type { Fleet } from '../fleet/Fleet';
import type { Mirror } from '../mirror/Mirror';

export function registerMetrics(
  metrics: MetricsService,
  { mirror, fleet }: { mirror: Mirror; fleet: Fleet },
): void {
  const started = Date.now();
  metrics
    .createObservableGauge('tofu_workspace.mirror.lag', {
      description:
        'Time since a kind was last known to be current, or since start-up if it never was',
      unit: 's',
    })
    .addCallback(result => {
      for (const { name: cluster, kinds } of mirror.statuses()) {
        for (const { kind, group, state, asOf } of kinds) {
          if (state !== 'not-installed') {
            const lag = Date.now() - (asOf ? Date.parse(asOf) : started);
            result.observe(lag / 1000, { cluster, group, kind });
          }
        }
      }
    });

  metrics
    .createObservableGauge('tofu_workspace.apps', {
      description: 'Apps by cluster and status',
    })
    .addCallback(result => {
      const apps = [...fleet.summaries()];
      for (const { cluster } of mirror.views()) {
        const counts = countBy(
          apps.filter(app => app.cluster === cluster),
          'status',
        );
        for (const status of APP_STATUSES) {
          result.observe(counts[status] ?? 0, { cluster, status });
        }
      }
    });
}
