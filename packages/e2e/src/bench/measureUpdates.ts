import type { AppReport } from 'backstage-plugin-tofu-workspace-common';
import { setTimeout as sleep } from 'node:timers/promises';
import { waitFor } from 'sandbox';
import { type Cluster, WRITERS } from './Cluster';
import { inParallel } from './inParallel';
import type { Reading } from './instruments';
import { ADMIN, appName, CLUSTER, range } from './population';
import type { PortalProcess } from './PortalProcess';

export interface Updates {
  wanted: number;
  /** Fewer than wanted if time ran out. */
  made: number;
  /** Before the updates, and after each quarter of them. */
  readings: Reading[];
}

interface Update {
  /** Gives the text that the app's report must then hold. */
  (cluster: Cluster, app: number, serial: number): Promise<string>;
}

const finishBackup: Update = async (cluster, app, serial) => {
  const backup = cluster.objectOf(app, 'Backup');
  const time = new Date(Date.now() - (serial % 7919) * 1000)
    .toISOString()
    .slice(0, 19);
  backup.status.conditions[0].lastTransitionTime = `${time}Z`;
  await cluster.plane.admin.patch(backup, { status: backup.status });
  return time;
};

const movePath: Update = async (cluster, app, serial) => {
  const path = `./k8s/apps/${appName(app)}/${serial}/${CLUSTER}`;
  await cluster.plane.admin.patch(cluster.objectOf(app, 'Kustomization'), {
    spec: { path },
  });
  return path;
};

const editModule: Update = async (cluster, app, serial) => {
  const revision = `revision-${serial}`;
  await cluster.reconcile(app, { revision });
  return revision;
};

/** Every app gets one of these in each round. */
const ROUNDS = [editModule, finishBackup, movePath, finishBackup, movePath];
const STEPS = 4;
const TIME_LIMIT_MS = 12 * 60_000;
const CHECK_EVERY = 997;
/** Lets the summaries catch up, so that none is waiting when the heap is read. */
const SETTLE_MS = 2000;

export async function measureUpdates(
  portal: PortalProcess,
  cluster: Cluster,
  wanted: number,
): Promise<Updates> {
  const deadline = Date.now() + TIME_LIMIT_MS;
  let made = 0;
  async function update(serial: number, isLast: boolean): Promise<void> {
    if (Date.now() > deadline) return;
    const app = serial % cluster.apps;
    const round = Math.floor(serial / cluster.apps);
    const text = await ROUNDS[round % ROUNDS.length](cluster, app, serial);
    made++;
    if (serial % CHECK_EVERY > 0 && !isLast) return;
    const path = `tofu-workspace/apps/${CLUSTER}/${appName(app)}`;
    await waitFor(`${text} to show in ${path}`, async () => {
      const { answer } = await portal.request<AppReport>(ADMIN, path);
      return JSON.stringify(answer).includes(text);
    });
  }

  const readings = [await portal.read('heap')];
  const each = Math.ceil(wanted / STEPS);
  for (const step of range(STEPS)) {
    await inParallel(each, WRITERS, index =>
      update(step * each + index, index === each - 1),
    );
    await sleep(SETTLE_MS);
    readings.push(await portal.read('heap'));
    if (Date.now() > deadline) break;
  }
  return { wanted, made, readings };
}
