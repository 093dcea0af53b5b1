import type { Reading } from './instruments';
import type { Empty, Figures } from './measureSize';

export interface Row {
  measure: string;
  ours: string;
  baseline: string;
  target: string;
  /** Undefined where the row has no target at this size. */
  met?: boolean;
}

/** Below this size, listing everything is cheap and the overview has no target. */
const FLEET = 5000;
/** How much more an app may cost in the largest cluster than in the smallest. */
const LINEAR = 1.25;
/** The share of its growth by which the heap may rise and still count as flat. */
const FLAT = 0.05;

function figure(value: number): string {
  const digits = value >= 100 ? 0 : 1;
  return value.toLocaleString('en', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

const ms = (value: number): string => `${figure(value)} ms`;

function grownMiB(reading: Reading, empty: Empty): number {
  return (reading.heapBytes! - empty.memory.heapBytes!) / 2 ** 20;
}

function faster(
  measure: string,
  ours: number,
  [name, baseline]: [string, number],
  times?: number,
): Row {
  return {
    measure,
    ours: `${ms(ours)}, ${figure(baseline / ours)}× faster`,
    baseline: `${name}: ${ms(baseline)}`,
    target: times ? `${times}× faster` : '',
    met: times ? baseline / ours >= times : undefined,
  };
}

function within(
  measure: string,
  ours: number,
  [name, baseline]: [string, number],
  times: number,
): Row {
  return {
    measure,
    ours: `${ms(ours)}, ${figure(ours / baseline)}×`,
    baseline: `${name}: ${ms(baseline)}`,
    target: `within ${times}×`,
    met: ours / baseline <= times,
  };
}

function viewRows({ apps, views, listing }: Figures): Row[] {
  const entity = (measure: string, ours: number): Row[] => [
    faster(measure, ours, ['Kubernetes plugin', views.kubernetesPlugin], 5),
    within(measure, ours, ['catalog lookup', views.catalogLookup], 2),
  ];
  const overview = (who: string, ours: number): Row =>
    faster(
      `Overview p50, ${who}`,
      ours,
      ['list and join', listing.joinMs],
      apps >= FLEET ? 100 : undefined,
    );
  return [
    ...entity('Entity p50', views.entity),
    ...entity('Entity p50, cache miss', views.entityMiss),
    overview('admin', views.adminOverview),
    overview('owner', views.ownerOverview),
    overview('owner, cache miss', views.ownerOverviewMiss),
  ];
}

function updateRows({ memory, updates }: Figures, empty: Empty): Row[] {
  if (!updates) return [];
  const [before, ...later] = updates.readings.map(at => grownMiB(at, empty));
  const stalls = updates.readings.slice(1).map(({ stallMs }) => stallMs);
  return [
    {
      measure: `Heap in the course of ${updates.made.toLocaleString('en')} updates`,
      ours: `${later.map(figure).join(', ')} MiB`,
      baseline: `before: ${figure(before)} MiB`,
      target: `within ${FLAT * 100}%`,
      met:
        updates.made >= updates.wanted &&
        later.at(-1)! - before <= FLAT * grownMiB(memory, empty),
    },
    {
      measure: 'Longest block during them',
      ours: ms(Math.max(...stalls)),
      baseline: '',
      target: '',
    },
  ];
}

/** Sets the figures of one size beside their baselines and targets. */
export function judgeSize(figures: Figures, empty: Empty): Row[] {
  const { card, start, listing, memory } = figures;
  return [
    ...viewRows(figures),
    ...figures.requests.map(({ viewers, reads, upkeep, kubernetesPlugin }) => ({
      measure: `Cluster requests, viewers: ${viewers}`,
      ours: `${reads} (upkeep: ${upkeep})`,
      baseline: `Kubernetes plugin: ${kubernetesPlugin}`,
      target: 'none',
      met: reads === 0,
    })),
    {
      measure: 'Change to open card p95',
      ours: ms(card.shownMs),
      baseline: `the write: ${ms(card.writtenMs)}`,
      target: 'under 1 s',
      met: card.shownMs < 1000,
    },
    within(
      'Start to all assessed',
      start.ms,
      ['plain list', listing.listMs],
      5,
    ),
    {
      measure: 'Longest block during start',
      ours: ms(start.stallMs),
      baseline: `no apps: ${ms(empty.start.stallMs)}`,
      target: 'under 250 ms',
      met: start.stallMs < 250,
    },
    {
      measure: 'Heap growth',
      ours: `${figure(grownMiB(memory, empty))} MiB`,
      baseline: `no apps: ${figure(empty.memory.heapBytes! / 2 ** 20)} MiB in all`,
      target: 'under 75 MiB',
      met: grownMiB(memory, empty) < 75,
    },
    ...updateRows(figures, empty),
  ];
}

/** Compares what one app costs at two sizes, over the backend with no apps. */
export function judgeGrowth(
  small: Figures,
  large: Figures,
  empty: Empty,
): Row[] {
  const row = (
    measure: string,
    unit: string,
    cost: (figures: Figures) => number,
  ): Row => {
    const [few, many] = [small, large].map(each => cost(each) / each.apps);
    return {
      measure,
      ours: `${figure(many)} ${unit}`,
      baseline: `at ${small.apps} apps: ${figure(few)} ${unit}`,
      target: `within ${LINEAR}×`,
      met: many <= few * LINEAR,
    };
  };
  return [
    row('Heap per app', 'KiB', ({ memory }) => grownMiB(memory, empty) * 1024),
    row('Start per app', 'ms', ({ start }) => start.ms - empty.start.ms),
  ];
}
