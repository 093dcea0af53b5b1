import { errorApiRef, useApi } from '@backstage/core-plugin-api';
import Download from '@mui/icons-material/FileDownloadOutlined';
import { useState } from 'react';
import { messageOf } from '../api/failures';
import { tofuWorkspaceApiRef } from '../api/tofuWorkspaceApiRef';
import { ActionButton } from '../display/ActionButton';
import type { OverviewState } from './useOverviewState';

function download(name: string, csv: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Saves every row that matches the filters, not only the page on screen. */
export function ExportButton({ state }: { state: OverviewState }): JSX.Element {
  const api = useApi(tofuWorkspaceApiRef);
  const errors = useApi(errorApiRef);
  const [busy, setBusy] = useState(false);

  async function save(): Promise<void> {
    const { cursor, limit, ...query } = state.query;
    setBusy(true);
    try {
      download(
        `tofu-workspace-${state.view}.csv`,
        await api.exportCsv(state.view, query),
      );
    } catch (error) {
      errors.post(new Error(`Could not export. ${messageOf(error as Error)}`));
    }
    setBusy(false);
  }

  return (
    <ActionButton startIcon={<Download />} disabled={busy} onClick={save}>
      Export CSV
    </ActionButton>
  );
}
