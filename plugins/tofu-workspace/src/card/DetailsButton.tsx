import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import type { AppReport } from 'backstage-plugin-tofu-workspace-common';
import { useState } from 'react';
import { AppDetails } from '../details/AppDetails';
import { ActionButton } from '../display/ActionButton';
import { formatApp, pathToApp } from '../links/appParam';
import { useOptionalPath } from '../links/useOptionalPath';
import { entityContentRouteRef } from '../routes';

/** Leads to the entity's tab, or opens the same detail in a portal that has only the card. */
export function DetailsButton({ report }: { report: AppReport }): JSX.Element {
  const tab = useOptionalPath(entityContentRouteRef);
  const [open, setOpen] = useState(false);
  const label = `Details of ${formatApp(report)}`;
  if (tab !== undefined) {
    return (
      <ActionButton
        variant="text"
        aria-label={label}
        to={pathToApp(tab, report)}
      >
        Details
      </ActionButton>
    );
  }
  return (
    <>
      <ActionButton
        variant="text"
        aria-label={label}
        onClick={() => setOpen(true)}
      >
        Details
      </ActionButton>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        fullWidth
        maxWidth="lg"
      >
        <DialogTitle>{formatApp(report)}</DialogTitle>
        <DialogContent dividers sx={{ bgcolor: 'background.default' }}>
          <AppDetails report={report} />
        </DialogContent>
        <DialogActions>
          <ActionButton onClick={() => setOpen(false)}>Close</ActionButton>
        </DialogActions>
      </Dialog>
    </>
  );
}
