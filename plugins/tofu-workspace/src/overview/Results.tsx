import Box from '@mui/material/Box';
import type {
  Leftover,
  OverviewPage,
  OverviewRows,
  OverviewView,
} from 'backstage-plugin-tofu-workspace-common';
import { useState } from 'react';
import { ActionButton } from '../display/ActionButton';
import { DataTable, type Column } from '../display/DataTable';
import { Inline } from '../display/layout';
import { Muted } from '../display/text';
import { DismissDialog } from './DismissDialog';
import type { OverviewState } from './useOverviewState';
import { viewColumns } from './viewColumns';
import { VIEW_LABELS } from './viewLabels';

function emptyText(state: OverviewState, complete: boolean): string {
  if (!complete) return 'No rows so far, but there may be some.';
  if (state.filtered) return 'Nothing matches the filters.';
  return state.view === 'coverage'
    ? 'No gap between the clusters and the catalog, among the apps that you may see.'
    : 'There are none that you may see.';
}

/** One page of a view's rows. */
export function Results(props: {
  state: OverviewState;
  page: OverviewPage<OverviewView>;
  onChanged(): void;
}): JSX.Element {
  const { state, page } = props;
  const { view, query, update } = state;
  const [dismissing, setDismissing] = useState<Leftover>();
  const columns = viewColumns(setDismissing)[view] as Column<
    OverviewRows[OverviewView]
  >[];

  return (
    <>
      {page.items.length > 0 && (
        <DataTable
          label={VIEW_LABELS[view]}
          columns={columns}
          rows={page.items}
          sorting={{
            sort: query.sort ?? 'severity',
            order: query.order ?? 'asc',
            onChange: update,
          }}
        />
      )}
      {page.matched === 0 ? (
        <Box sx={{ py: 4, textAlign: 'center', color: 'text.secondary' }}>
          {emptyText(state, page.complete)}
        </Box>
      ) : (
        <Inline spread>
          <Muted>
            Showing {page.items.length} of {page.matched.toLocaleString('en')}
          </Muted>
          {(query.cursor || page.nextCursor) && (
            <Inline>
              <ActionButton
                disabled={!query.cursor}
                onClick={() => update({ cursor: page.previousCursor })}
              >
                Previous
              </ActionButton>
              <ActionButton
                disabled={!page.nextCursor}
                onClick={() => update({ cursor: page.nextCursor })}
              >
                Next
              </ActionButton>
            </Inline>
          )}
        </Inline>
      )}
      {dismissing && (
        <DismissDialog
          leftover={dismissing}
          onClose={() => {
            setDismissing(undefined);
            props.onChanged();
          }}
        />
      )}
    </>
  );
}
