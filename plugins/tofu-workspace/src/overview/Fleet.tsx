import { useApi } from '@backstage/core-plugin-api';
import type {
  OverviewView,
  Totals,
} from 'backstage-plugin-tofu-workspace-common';
import { useCallback } from 'react';
import { statusOf } from '../api/failures';
import { outdatedPage } from '../api/outdated';
import { tofuWorkspaceApiRef } from '../api/tofuWorkspaceApiRef';
import { RELAXED_GAP_MS, useLiveData } from '../api/useLiveData';
import { ActionButton } from '../display/ActionButton';
import { Columns, Inline, Panel, Rows } from '../display/layout';
import { FetchProblem, Loading } from '../display/Loaded';
import { PHASE_LOOKS, STATUS_LOOKS } from '../display/looks';
import { Notice } from '../display/Notice';
import { TabBar } from '../display/TabBar';
import { TemplateButton } from '../links/TemplateButton';
import { Breakdown } from './Breakdown';
import { Clusters } from './Clusters';
import { ExportButton } from './ExportButton';
import { Filters } from './Filters';
import { PageHeading } from './PageHeading';
import { Results } from './Results';
import { useOverviewState } from './useOverviewState';
import { VIEW_LABELS } from './viewLabels';

const ONLY_WITH_ROWS: OverviewView[] = ['leftovers', 'modules', 'pools'];

function tabsOf(
  current: OverviewView,
  totals?: Totals,
): { value: string; label: string }[] {
  return (Object.keys(VIEW_LABELS) as OverviewView[])
    .filter(
      view =>
        view === current ||
        !ONLY_WITH_ROWS.includes(view) ||
        totals?.views[view],
    )
    .map(view => ({
      value: view,
      label: totals?.views[view]
        ? `${VIEW_LABELS[view]} (${totals.views[view].toLocaleString('en')})`
        : VIEW_LABELS[view],
    }));
}

/** Every app that the viewer may see. */
export function Fleet(): JSX.Element {
  const api = useApi(tofuWorkspaceApiRef);
  const state = useOverviewState();
  const { view, query, update } = state;
  const live = useLiveData(
    useCallback(
      async () => ({ view, page: await api.list(view, query) }),
      [api, view, query],
    ),
    RELAXED_GAP_MS,
  );
  // The page before stays until the next arrives, so that nothing jumps.
  const shown = live.data ?? live.previous;
  const page = shown && (live.error ? outdatedPage(shown.page) : shown.page);

  return (
    <Rows>
      <Inline spread>
        <PageHeading>Overview</PageHeading>
        <TemplateButton template="createApp" primary>
          Create an app
        </TemplateButton>
      </Inline>
      <FetchProblem live={live} what="the overview" />
      {live.error && statusOf(live.error) === 400 && (
        <Inline>
          <ActionButton onClick={state.clearFilters}>
            Reset the view
          </ActionButton>
        </Inline>
      )}
      {!live.error && page?.complete === false && (
        <Notice severity="warning" title="Not every cluster is fully read">
          <div>Rows and totals may be old or missing.</div>
        </Notice>
      )}
      <Columns minWidth={300}>
        {page && (
          <>
            <Breakdown
              title="Apps by status"
              looks={STATUS_LOOKS}
              counts={page.totals.status}
              selected={query.status}
              onSelect={status => update({ status })}
            />
            <Breakdown
              title="Apps by retirement phase"
              looks={PHASE_LOOKS}
              counts={page.totals.phase}
              selected={query.phase}
              onSelect={phase => update({ phase })}
            />
          </>
        )}
        <Clusters />
      </Columns>
      <Panel title="Inventory" actions={<ExportButton state={state} />}>
        <TabBar
          label="Views"
          value={view}
          tabs={tabsOf(view, page?.totals)}
          onChange={next =>
            update({ view: next, sort: undefined, order: undefined })
          }
        />
        <Filters state={state} totals={page?.totals} />
        {page && shown.view === view ? (
          <Results state={state} page={page} onChanged={live.refresh} />
        ) : (
          !live.error && <Loading what="the overview" />
        )}
      </Panel>
    </Rows>
  );
}
