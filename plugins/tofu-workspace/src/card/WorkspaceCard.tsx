import { useEntity } from '@backstage/plugin-catalog-react';
import Box from '@mui/material/Box';
import type { AppReport } from 'backstage-plugin-tofu-workspace-common';
import { useEntityApps } from '../api/useEntityApps';
import { Inline, Panel } from '../display/layout';
import { Loaded } from '../display/Loaded';
import { Muted } from '../display/text';
import { AppEntityContext } from '../links/AppEntityContext';
import { formatApp } from '../links/appParam';
import { NoApps } from '../status/NoApps';
import { AppSummary } from './AppSummary';
import { DetailsButton } from './DetailsButton';

function Environment({ report }: { report: AppReport }): JSX.Element {
  return (
    <Box
      role="group"
      aria-label={formatApp(report)}
      sx={{ borderTop: 1, borderColor: 'divider', pt: 1 }}
    >
      <Inline spread>
        <Inline>
          <Box component="h4" sx={{ m: 0, fontSize: 16, fontWeight: 600 }}>
            {report.environment ?? report.cluster}
          </Box>
          <Muted>{formatApp(report)}</Muted>
        </Inline>
        <DetailsButton report={report} />
      </Inline>
      <AppSummary report={report} />
    </Box>
  );
}

export function WorkspaceCard(): JSX.Element {
  const { entity } = useEntity();
  const live = useEntityApps(entity);
  const only = live.data?.length === 1 ? live.data[0] : undefined;
  return (
    <AppEntityContext.Provider value={entity}>
      <Panel
        title="Workspace"
        actions={only && <DetailsButton report={only} />}
      >
        <Loaded live={live} what="this app's workspace">
          {apps => {
            if (only) return <AppSummary report={only} />;
            if (apps.length === 0) return <NoApps entity={entity} />;
            return apps.map(app => (
              <Environment key={formatApp(app)} report={app} />
            ));
          }}
        </Loaded>
      </Panel>
    </AppEntityContext.Provider>
  );
}
