import { getCompoundEntityRef, type Entity } from '@backstage/catalog-model';
import { useApi } from '@backstage/core-plugin-api';
import type { AppReport } from 'backstage-plugin-tofu-workspace-common';
import { useCallback } from 'react';
import { outdatedReport } from './outdated';
import { tofuWorkspaceApiRef } from './tofuWorkspaceApiRef';
import { useLiveData, type LiveData } from './useLiveData';

/** The apps that an entity names, kept current. */
export function useEntityApps(entity: Entity): LiveData<AppReport[]> {
  const api = useApi(tofuWorkspaceApiRef);
  const { kind, namespace, name } = getCompoundEntityRef(entity);
  const live = useLiveData(
    useCallback(
      async () => (await api.getEntityApps({ kind, namespace, name })).apps,
      [api, kind, namespace, name],
    ),
  );
  return live.error ? { ...live, data: live.data?.map(outdatedReport) } : live;
}
