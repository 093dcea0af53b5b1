import type { Totals } from 'backstage-plugin-tofu-workspace-common';
import type { AppSummary } from '../fleet/AppSummary';
import { VIEW_NAMES, VIEWS } from './views';

/** In how many apps each key occurs. */
function tally(
  apps: AppSummary[],
  keysOf: (app: AppSummary) => string[],
): Record<string, number> {
  const counts = new Map<string, number>();
  for (const app of apps) {
    keysOf(app).forEach((key, i, keys) => {
      if (keys.indexOf(key) === i) {
        counts.set(key, (counts.get(key) ?? 0) + 1);
      }
    });
  }
  return Object.fromEntries(counts);
}

export function countTotals(summaries: AppSummary[]): Totals {
  const apps = summaries.filter(({ row }) => row);
  const views = VIEW_NAMES.map(name => [
    name,
    summaries.reduce((sum, app) => sum + VIEWS[name].items(app).length, 0),
  ]);
  return {
    apps: apps.length,
    status: tally(apps, app => [app.status]),
    phase: tally(apps, app => [app.row!.phase]),
    clusters: tally(apps, app => [app.cluster]),
    owners: tally(apps, ({ entities }) =>
      entities.length === 1
        ? entities[0].owners
        : entities.flatMap(({ owners }) => owners),
    ),
    findings: tally(apps, app => app.findings.map(({ code }) => code)),
    views: Object.fromEntries(views),
  };
}
