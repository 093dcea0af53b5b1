import Box from '@mui/material/Box';
import type { StateLocation } from 'backstage-plugin-tofu-workspace-common';
import { Fragment } from 'react';
import { Panel } from '../display/layout';

export function StatePanel({ state }: { state: StateLocation }): JSX.Element {
  const { backend, endpoint, bucket, prefix, workspace, key, path } = state;
  const encrypted = state.encrypted ? 'Yes' : 'No';
  const facts = {
    Backend: backend,
    ...(backend !== 'local' && {
      Endpoint: endpoint,
      Bucket: bucket,
      Prefix: prefix,
      'Workspace name': workspace,
      Key: key,
      'Full path': path,
    }),
    Encrypted: state.encrypted === undefined ? undefined : encrypted,
  };
  return (
    <Panel title="OpenTofu state">
      <Box
        component="dl"
        sx={{
          display: 'grid',
          gridTemplateColumns: 'max-content 1fr',
          gap: '4px 16px',
          m: 0,
          '& dt': { color: 'text.secondary' },
          '& dd': { m: 0 },
        }}
      >
        {Object.entries(facts).map(([label, value]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{value ?? <i>Unknown</i>}</dd>
          </Fragment>
        ))}
      </Box>
    </Panel>
  );
}
