import {
  createApiFactory,
  createApiRef,
  discoveryApiRef,
  fetchApiRef,
} from '@backstage/core-plugin-api';
import {
  TofuWorkspaceClient,
  type TofuWorkspaceApi,
} from 'backstage-plugin-tofu-workspace-common';

/**
 * The backend's API, for screens of your own or to replace in tests.
 * @public
 */
export const tofuWorkspaceApiRef = createApiRef<TofuWorkspaceApi>({
  id: 'plugin.tofu-workspace.service',
});

export const apiFactory = createApiFactory({
  api: tofuWorkspaceApiRef,
  deps: { discoveryApi: discoveryApiRef, fetchApi: fetchApiRef },
  factory: (deps): TofuWorkspaceApi => new TofuWorkspaceClient(deps),
});
