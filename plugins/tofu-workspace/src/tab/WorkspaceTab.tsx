import { useAppSearchParams } from '@backstage/frontend-plugin-api';
import { useEntity } from '@backstage/plugin-catalog-react';
import type { AppReport } from 'backstage-plugin-tofu-workspace-common';
import { useEntityApps } from '../api/useEntityApps';
import { AppDetails } from '../details/AppDetails';
import { Indicator } from '../display/Indicator';
import { Panel, Rows } from '../display/layout';
import { Loaded } from '../display/Loaded';
import { STATUS_LOOKS } from '../display/looks';
import { Notice } from '../display/Notice';
import { TabBar } from '../display/TabBar';
import { AppEntityContext } from '../links/AppEntityContext';
import { formatApp } from '../links/appParam';
import { NoApps } from '../status/NoApps';

function Environments({ apps }: { apps: AppReport[] }): JSX.Element {
  const [params, setParams] = useAppSearchParams();
  const wanted = params.get('app');
  const found = apps.find(app => formatApp(app) === wanted);
  const shown = found ?? apps[0];
  return (
    <>
      {wanted && !found && (
        // Someone who has just removed a demo must not take production for it.
        <Notice severity="warning" title={`This entity has no app ${wanted}`}>
          <div>You are looking at {formatApp(shown)} instead.</div>
        </Notice>
      )}
      {apps.length > 1 && (
        <TabBar
          label="Environments"
          value={formatApp(shown)}
          onChange={app => setParams({ app })}
          tabs={apps.map(app => ({
            value: formatApp(app),
            label: (
              <Indicator look={STATUS_LOOKS[app.status]}>
                {formatApp(app)}
              </Indicator>
            ),
          }))}
        />
      )}
      <AppDetails key={formatApp(shown)} report={shown} />
    </>
  );
}

export function WorkspaceTab(): JSX.Element {
  const { entity } = useEntity();
  const live = useEntityApps(entity);
  return (
    <AppEntityContext.Provider value={entity}>
      <Rows>
        <Loaded live={live} what="this app's workspace">
          {apps =>
            apps.length > 0 ? (
              <Environments apps={apps} />
            ) : (
              <Panel title="Workspace">
                <NoApps entity={entity} />
              </Panel>
            )
          }
        </Loaded>
      </Rows>
    </AppEntityContext.Provider>
  );
}
