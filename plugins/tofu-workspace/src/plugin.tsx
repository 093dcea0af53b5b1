import {
  ApiBlueprint,
  createFrontendPlugin,
  PageBlueprint,
} from '@backstage/frontend-plugin-api';
import {
  EntityCardBlueprint,
  EntityContentBlueprint,
} from '@backstage/plugin-catalog-react/alpha';
import LayersOutlined from '@mui/icons-material/LayersOutlined';
import { isTofuWorkspaceAvailable } from 'backstage-plugin-tofu-workspace-common';
import { apiFactory } from './api/tofuWorkspaceApiRef';
import {
  entityContentRouteRef,
  rootRouteRef,
  templateRouteRef,
} from './routes';

const api = ApiBlueprint.make({
  params: defineParams => defineParams(apiFactory),
});

const card = EntityCardBlueprint.make({
  params: {
    type: 'content',
    filter: isTofuWorkspaceAvailable,
    loader: () => import('./card/WorkspaceCard').then(m => <m.WorkspaceCard />),
  },
});

const content = EntityContentBlueprint.make({
  params: {
    path: '/tofu-workspace',
    title: 'Workspace',
    routeRef: entityContentRouteRef,
    filter: isTofuWorkspaceAvailable,
    loader: () => import('./tab/WorkspaceTab').then(m => <m.WorkspaceTab />),
  },
});

const page = PageBlueprint.make({
  params: {
    path: '/tofu-workspace',
    routeRef: rootRouteRef,
    loader: () =>
      import('./overview/OverviewPage').then(m => <m.OverviewPage />),
  },
});

/**
 * The card, the entity tab and the overview page.
 * @public
 */
export const plugin = createFrontendPlugin({
  pluginId: 'tofu-workspace',
  title: 'Workspaces',
  icon: <LayersOutlined fontSize="inherit" />,
  routes: { root: rootRouteRef, entityContent: entityContentRouteRef },
  externalRoutes: { template: templateRouteRef },
  extensions: [api, card, content, page],
});
