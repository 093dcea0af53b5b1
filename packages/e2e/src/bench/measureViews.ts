import { percentile } from './percentile';
import { ADMIN, APPS_PER_TEAM, OWNERS, range } from './population';
import type { Views } from './Views';

/** Medians, in milliseconds. */
export type ViewTimes = Record<
  | 'kubernetesPlugin'
  | 'catalogLookup'
  | 'entity'
  | 'entityMiss'
  | 'adminOverview'
  | 'ownerOverview'
  | 'ownerOverviewMiss',
  number
>;

/** The requests take turns, so that a busy moment slows them all alike. */
async function medians<Name extends string>(
  { warmUps, rounds }: { warmUps: number; rounds: number },
  requests: Record<Name, (round: number) => Promise<number>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(requests) as Name[];
  const samples = names.map((): number[] => []);
  for (const round of range(warmUps + rounds)) {
    // Each goes first in turn, since a request pays for the garbage of the one before.
    for (const step of range(names.length)) {
      const index = (round + step) % names.length;
      const ms = await requests[names[index]](round);
      if (round >= warmUps) samples[index].push(ms);
    }
  }
  return Object.fromEntries(
    names.map((name, index) => [name, percentile(samples[index], 50)]),
  ) as Record<Name, number>;
}

/** Must come before any other request of the owners': a miss is a user's first request for something. */
export async function measureViews(views: Views): Promise<ViewTimes> {
  const [owner, ...others] = OWNERS;
  const entities = await medians(
    { warmUps: 40, rounds: 100 },
    {
      kubernetesPlugin: () => views.kubernetesPlugin(0),
      catalogLookup: () => views.catalogLookup(owner, 0),
      entity: () => views.entity(owner, 0),
      entityMiss: round =>
        views.entity(
          others[Math.floor(round / APPS_PER_TEAM)],
          round % APPS_PER_TEAM,
        ),
    },
  );
  const overviews = await medians(
    { warmUps: 9, rounds: others.length - 9 },
    {
      adminOverview: () => views.overview(ADMIN),
      ownerOverview: () => views.overview(owner),
      ownerOverviewMiss: round => views.overview(others[round]),
    },
  );
  return { ...entities, ...overviews };
}
