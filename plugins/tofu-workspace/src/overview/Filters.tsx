import Box from '@mui/material/Box';
import TextField from '@mui/material/TextField';
import type { AppStatus, Totals } from 'backstage-plugin-tofu-workspace-common';
import { ActionButton } from '../display/ActionButton';
import { STATUS_LOOKS } from '../display/looks';
import { SearchField } from './SearchField';
import type { OverviewState } from './useOverviewState';

export function Filters(props: {
  state: OverviewState;
  totals?: Totals;
}): JSX.Element {
  const { totals } = props;
  const { query, update, filtered, clearFilters } = props.state;

  function select(
    key: 'cluster' | 'owner' | 'status' | 'finding',
    label: string,
    counts: Record<string, number> = {},
    nameOf: (value: string) => string = value => value,
  ): JSX.Element {
    const value = query[key] ?? '';
    const options = new Set(
      [...Object.keys(counts), value].filter(Boolean).sort(),
    );
    return (
      <TextField
        select
        size="small"
        label={label}
        value={value}
        onChange={event => update({ [key]: event.target.value })}
        // A native list stays quick, and searchable by typing, with hundreds of owners.
        SelectProps={{ native: true }}
        InputLabelProps={{ shrink: true }}
        sx={{ flex: '1 1 140px' }}
      >
        <option value="">All</option>
        {[...options].map(option => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </TextField>
    );
  }

  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 1.5,
        '& input, & select': { fontSize: 14 },
        '& div, & label': { fontFamily: 'inherit' },
      }}
    >
      <SearchField
        value={query.search ?? ''}
        onChange={search => update({ search }, { replace: true })}
      />
      {select('cluster', 'Cluster', totals?.clusters)}
      {select('owner', 'Owner', totals?.owners, ref =>
        ref.replace(/^group:(default\/)?/, ''),
      )}
      {select(
        'status',
        'Status',
        totals?.status,
        status => STATUS_LOOKS[status as AppStatus]?.label ?? status,
      )}
      {select('finding', 'Finding', totals?.findings)}
      <ActionButton variant="text" disabled={!filtered} onClick={clearFilters}>
        Clear filters
      </ActionButton>
    </Box>
  );
}
