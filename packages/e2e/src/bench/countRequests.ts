import { ok } from 'node:assert/strict';
import { APPS_PER_TEAM, OWNERS, range } from './population';
import type { PortalProcess } from './PortalProcess';
import type { Views } from './Views';

export interface RequestCount {
  viewers: number;
  /** Requests to the API server while they looked, the mirror's upkeep apart. */
  reads: number;
  upkeep: number;
  /** The same count for one view of the Kubernetes plugin's by each viewer. */
  kubernetesPlugin: number;
}

const VIEWS_EACH = 5;

/** Has that many viewers open entities and the overview at the same time. */
export async function countRequests(
  portal: PortalProcess,
  views: Views,
  viewers: number,
): Promise<RequestCount> {
  const before = await portal.read();
  await Promise.all(
    range(viewers).map(async viewer => {
      for (const view of range(VIEWS_EACH)) {
        await views.entity(OWNERS[viewer], (viewer + view) % APPS_PER_TEAM);
        await views.overview(OWNERS[viewer]);
      }
    }),
  );
  const after = await portal.read();

  for (const viewer of range(viewers)) await views.kubernetesPlugin(viewer);
  const kubernetesPlugin = (await portal.read()).reads - after.reads;
  ok(kubernetesPlugin > 0, 'The counter of cluster requests does not move.');
  return {
    viewers,
    reads: after.reads - before.reads,
    upkeep: after.upkeep - before.upkeep,
    kubernetesPlugin,
  };
}
