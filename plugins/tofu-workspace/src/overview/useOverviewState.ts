import { useAppSearchParams } from '@backstage/frontend-plugin-api';
import type {
  OverviewQuery,
  OverviewView,
} from 'backstage-plugin-tofu-workspace-common';
import { useMemo } from 'react';
import { VIEW_LABELS } from './viewLabels';

const FILTERS = [
  'search',
  'status',
  'phase',
  'cluster',
  'owner',
  'finding',
] as const;
const QUERY_KEYS = [...FILTERS, 'sort', 'order', 'limit', 'cursor'];

type Change = Partial<Record<keyof OverviewQuery | 'view', string>>;

export interface OverviewState {
  view: OverviewView;
  query: OverviewQuery;
  filtered: boolean;
  /** Goes back to the first page, unless the change names a cursor. */
  update(change: Change, options?: { replace: boolean }): void;
  clearFilters(): void;
}

/** The page's state, which lives in the URL. This hook serves both frontend systems. */
export function useOverviewState(): OverviewState {
  const [params, setParams] = useAppSearchParams();
  const view = Object.keys(VIEW_LABELS).find(it => it === params.get('view'));
  // The backend checks the values, and names a bad one.
  const query: OverviewQuery = useMemo(
    () =>
      Object.fromEntries(
        [...params].filter(([key]) => QUERY_KEYS.includes(key)),
      ),
    [params],
  );

  const update: OverviewState['update'] = (change, options) => {
    const next = { view, ...query, cursor: undefined, ...change };
    setParams(
      Object.entries(next).flatMap<[string, string]>(([key, value]) =>
        value ? [[key, String(value)]] : [],
      ),
      options,
    );
  };

  return {
    view: (view ?? 'apps') as OverviewView,
    query,
    filtered: FILTERS.some(key => query[key]),
    update,
    clearFilters: () => setParams(view ? { view } : {}),
  };
}
