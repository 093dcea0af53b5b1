import { deepEqual, equal } from 'node:assert/strict';
import type { KubeObject } from 'sandbox';
import type { Cluster } from './Cluster';
import { percentile } from './percentile';
import { failingAmong } from './population';

export interface Listing {
  listMs: number;
  /** The list, and the join after it. */
  joinMs: number;
}

const RUNS = 3;

function isFailing({ status }: KubeObject): boolean {
  return status?.conditions?.some(
    (condition: { status: string }) => condition.status === 'False',
  );
}

async function listAndJoin(cluster: Cluster): Promise<Listing> {
  const began = performance.now();
  const lists = await Promise.all(
    cluster.kinds.map(({ apiVersion, plural }) =>
      cluster.plane.admin.request<{ items: KubeObject[] }>(
        'GET',
        `/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}/${plural}`,
      ),
    ),
  );
  const listMs = performance.now() - began;

  const apps = new Map<string, KubeObject[]>();
  for (const object of lists.flatMap(({ items }) => items)) {
    const app = object.metadata.labels?.['backstage.io/kubernetes-id'];
    if (app) apps.set(app, [...(apps.get(app) ?? []), object]);
  }
  const failing = [...apps.keys()].filter(app =>
    apps.get(app)!.some(isFailing),
  );
  const joinMs = performance.now() - began;

  deepEqual(failing.sort(), failingAmong(cluster.apps));
  equal(
    [...apps.values()].flat().length,
    cluster.apps * cluster.template.length,
  );
  return { listMs, joinMs };
}

/** The baseline with no portal: parallel plain lists, straight from the API server. Gives medians. */
export async function measureListing(cluster: Cluster): Promise<Listing> {
  const runs: Listing[] = [];
  while (runs.length < RUNS) runs.push(await listAndJoin(cluster));
  const median = (key: keyof Listing): number =>
    percentile(
      runs.map(run => run[key]),
      50,
    );
  return { listMs: median('listMs'), joinMs: median('joinMs') };
}
