import { useApi } from '@backstage/core-plugin-api';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import type { Leftover } from 'backstage-plugin-tofu-workspace-common';
import { useState } from 'react';
import { messageOf } from '../api/failures';
import { tofuWorkspaceApiRef } from '../api/tofuWorkspaceApiRef';
import { ActionButton } from '../display/ActionButton';
import { Rows } from '../display/layout';
import { Notice } from '../display/Notice';
import { Code } from '../display/text';

export function DismissDialog(props: {
  leftover: Leftover;
  onClose(): void;
}): JSX.Element {
  const { leftover, onClose } = props;
  const api = useApi(tofuWorkspaceApiRef);
  const [attempt, setAttempt] = useState<{ busy?: boolean; error?: Error }>({});

  function dismiss(): void {
    setAttempt({ busy: true });
    api
      .dismissLeftover(leftover.id)
      .then(onClose, error => setAttempt({ error }));
  }

  return (
    <Dialog open onClose={onClose} fullWidth maxWidth="xs">
      <DialogTitle>Dismiss this leftover?</DialogTitle>
      <DialogContent sx={{ overflowWrap: 'anywhere' }}>
        <Rows>
          <div>
            The portal will stop listing <Code>{leftover.name}</Code>, for
            everyone. Nothing is deleted: if it still exists, it stays.
          </div>
          {attempt.error && (
            <Notice severity="error" title="Could not dismiss it">
              {messageOf(attempt.error)}
            </Notice>
          )}
        </Rows>
      </DialogContent>
      <DialogActions>
        <ActionButton onClick={onClose}>Keep it listed</ActionButton>
        <ActionButton primary disabled={attempt.busy} onClick={dismiss}>
          Dismiss
        </ActionButton>
      </DialogActions>
    </Dialog>
  );
}
