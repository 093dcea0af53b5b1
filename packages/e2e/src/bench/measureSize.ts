import { loadavg } from 'node:os';
import { countRequests, type RequestCount } from './countRequests';
import { fillCatalog } from './fillCatalog';
import type { Reading } from './instruments';
import { type CardDelay, measureCard } from './measureCard';
import { type Listing, measureListing } from './measureListing';
import { measureStart, type Start } from './measureStart';
import { measureUpdates, type Updates } from './measureUpdates';
import { measureViews, type ViewTimes } from './measureViews';
import { OWNERS } from './population';
import { PortalProcess, type PortalSetting } from './PortalProcess';
import { Views } from './Views';

export interface Figures {
  apps: number;
  /** The machine's load average while the views were timed. */
  load: number;
  listing: Listing;
  start: Start;
  memory: Reading;
  views: ViewTimes;
  requests: RequestCount[];
  card: CardDelay;
  updates?: Updates;
}

export type Empty = Pick<Figures, 'start' | 'memory'>;

/** The same backend with no app and no entity for one, over which the heap's growth is counted. */
export async function measureEmpty(setting: PortalSetting): Promise<Empty> {
  await fillCatalog(setting, 0);
  const portal = await PortalProcess.start(setting);
  try {
    const start = await measureStart(portal, 0);
    return { start, memory: await portal.read('heap') };
  } finally {
    await portal.stop();
  }
}

/** Grows the cluster and the catalog to `apps`, and measures a new backend on them. */
export async function measureSize(
  setting: PortalSetting,
  { apps, updates }: { apps: number; updates: number },
  progress: (step: string) => void,
): Promise<Figures> {
  const { cluster } = setting;
  progress(`${apps} apps: loading`);
  await Promise.all([cluster.growTo(apps), fillCatalog(setting, apps)]);
  progress(`${apps} apps: plain lists`);
  const listing = await measureListing(cluster);

  progress(`${apps} apps: start`);
  const portal = await PortalProcess.start(setting);
  try {
    const start = await measureStart(portal, apps);
    const memory = await portal.read('heap');

    progress(`${apps} apps: views`);
    for (const owner of OWNERS) await portal.signIn(owner);
    const viewer = new Views(portal, cluster);
    const views = await measureViews(viewer);
    const [load] = loadavg();
    const requests = [
      await countRequests(portal, viewer, 1),
      await countRequests(portal, viewer, OWNERS.length),
    ];

    progress(`${apps} apps: the open card`);
    const card = await measureCard(portal, cluster);
    const figures = {
      apps,
      load,
      listing,
      start,
      memory,
      views,
      requests,
      card,
    };
    if (updates === 0) return figures;

    progress(`${apps} apps: ${updates} updates`);
    return {
      ...figures,
      updates: await measureUpdates(portal, cluster, updates),
    };
  } finally {
    await portal.stop();
  }
}
