import {
  APP_STATUSES,
  type OverviewQuery,
  type OverviewRows,
  type OverviewView,
} from 'backstage-plugin-tofu-workspace-common';
import type { AppSummary } from '../fleet/AppSummary';
import { type View, VIEWS } from './views';

interface Match {
  app: AppSummary;
  item: unknown;
  name: string;
  rank: number;
}

/** The rows that match a query, in order. Only those asked for are built. */
export interface Selection<V extends OverviewView> {
  length: number;
  slice(start?: number, end?: number): OverviewRows[V][];
}

type Order = (a: Match, b: Match) => number;

/** By code unit: names are ASCII, and a locale's order costs ten times as much. */
function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

const byApp: Order = (a, b) =>
  compare(a.app.namespace, b.app.namespace) ||
  compare(a.app.cluster, b.app.cluster) ||
  compare(a.name, b.name);

/** Apps without an owner go last. */
const firstOwner = ({ app }: Match): string =>
  app.entities[0]?.owners[0] ?? '\uffff';

const ORDERS: Record<NonNullable<OverviewQuery['sort']>, Order> = {
  severity: (a, b) => a.rank - b.rank || byApp(a, b),
  name: (a, b) => compare(a.name, b.name) || byApp(a, b),
  app: byApp,
  cluster: (a, b) => compare(a.app.cluster, b.app.cluster) || byApp(a, b),
  owner: (a, b) => compare(firstOwner(a), firstOwner(b)) || byApp(a, b),
};

function passesFilters(app: AppSummary, query: OverviewQuery): boolean {
  const { status, phase, cluster, owner, finding } = query;
  return (
    (!status || app.status === status) &&
    (!phase || app.row?.phase === phase) &&
    (!cluster || app.cluster === cluster) &&
    (!owner || app.entities.some(({ owners }) => owners.includes(owner))) &&
    (!finding || app.findings.some(({ code }) => code === finding))
  );
}

function isFound(
  search: string,
  match: Match,
  view: View<unknown, unknown>,
): boolean {
  const holds = (text?: string): boolean =>
    text?.toLowerCase().includes(search) ?? false;
  return (
    holds(match.name) ||
    holds(match.app.namespace) ||
    match.app.entities.some(({ ref }) => holds(ref)) ||
    (view.keywords?.(match.item).some(holds) ?? false)
  );
}

export function selectRows<V extends OverviewView>(
  apps: AppSummary[],
  viewName: V,
  query: OverviewQuery,
): Selection<V> {
  const view = VIEWS[viewName];
  const search = query.search?.trim().toLowerCase();
  const matches: Match[] = [];
  for (const app of apps.filter(each => passesFilters(each, query))) {
    for (const item of view.items(app)) {
      const rank =
        (view.rank?.(item) ?? 0) * APP_STATUSES.length +
        APP_STATUSES.indexOf(app.status);
      const match = { app, item, name: view.name(item), rank };
      const isOtherFinding =
        query.finding && view.code && view.code(item) !== query.finding;
      if (!isOtherFinding && (!search || isFound(search, match, view))) {
        matches.push(match);
      }
    }
  }

  matches.sort(ORDERS[query.sort ?? 'severity']);
  if (query.order === 'desc') {
    matches.reverse();
  }
  return {
    length: matches.length,
    slice: (start, end) =>
      matches.slice(start, end).map(({ item, app }) => {
        const { cluster, namespace, status, entities } = app;
        return view.row(item, { cluster, namespace, status, entities });
      }),
  };
}
