import type { Entity } from '@backstage/catalog-model';
import { useApi, useRouteRef } from '@backstage/core-plugin-api';
import { useAppSearchParams } from '@backstage/frontend-plugin-api';
import { catalogApiRef, EntityRefLinks } from '@backstage/plugin-catalog-react';
import ArrowBack from '@mui/icons-material/ArrowBack';
import type { AppRef, AppReport } from 'backstage-plugin-tofu-workspace-common';
import { useCallback, useEffect, useState } from 'react';
import { outdatedReport } from '../api/outdated';
import { tofuWorkspaceApiRef } from '../api/tofuWorkspaceApiRef';
import { useLiveData } from '../api/useLiveData';
import { AppDetails } from '../details/AppDetails';
import { ActionButton } from '../display/ActionButton';
import { Inline, Rows } from '../display/layout';
import { Loaded } from '../display/Loaded';
import { Muted } from '../display/text';
import { AppEntityContext } from '../links/AppEntityContext';
import { rootRouteRef } from '../routes';
import { PageHeading } from './PageHeading';

/** The entity whose annotations fill in the templates, where only one names the app. */
function useOnlyEntity({ entities }: AppReport): Entity | undefined {
  const catalog = useApi(catalogApiRef);
  const ref = entities.length === 1 ? entities[0].ref : undefined;
  const [found, setFound] = useState<{ ref: string; entity?: Entity }>();
  useEffect(() => {
    if (!ref) return;
    catalog.getEntityByRef(ref).then(
      entity => setFound({ ref, entity }),
      // The templates ask for whatever is not filled in.
      () => setFound({ ref }),
    );
  }, [catalog, ref]);
  return found?.ref === ref ? found?.entity : undefined;
}

function Report({ report }: { report: AppReport }): JSX.Element {
  const refs = report.entities.map(entity => entity.ref);
  return (
    <AppEntityContext.Provider value={useOnlyEntity(report)}>
      {refs.length > 0 ? (
        <Inline>
          <Muted>In the catalog:</Muted>
          <EntityRefLinks entityRefs={refs} />
        </Inline>
      ) : (
        <Muted>No catalog entity that you can see names this app.</Muted>
      )}
      <AppDetails report={report} />
    </AppEntityContext.Provider>
  );
}

/** One app's detail, whether or not it has an entity. */
export function AppView({ cluster, namespace }: AppRef): JSX.Element {
  const api = useApi(tofuWorkspaceApiRef);
  const live = useLiveData(
    useCallback(
      () => api.getApp({ cluster, namespace }),
      [api, cluster, namespace],
    ),
  );
  const root = useRouteRef(rootRouteRef)();
  const listParams = new URLSearchParams(useAppSearchParams()[0]);
  listParams.delete('app');

  return (
    <Rows>
      <Inline spread>
        <PageHeading>{namespace}</PageHeading>
        <ActionButton to={`${root}?${listParams}`} startIcon={<ArrowBack />}>
          Back to the overview
        </ActionButton>
      </Inline>
      <Loaded live={live} what="this app">
        {report => (
          <Report report={live.error ? outdatedReport(report) : report} />
        )}
      </Loaded>
    </Rows>
  );
}
