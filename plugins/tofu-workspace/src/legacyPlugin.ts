import {
  createComponentExtension,
  createPlugin,
  createRoutableExtension,
} from '@backstage/core-plugin-api';
import { apiFactory } from './api/tofuWorkspaceApiRef';
import {
  entityContentRouteRef,
  rootRouteRef,
  templateRouteRef,
} from './routes';

/**
 * The plugin. An app finds it through any of its components.
 * @public
 */
export const tofuWorkspacePlugin = createPlugin({
  id: 'tofu-workspace',
  apis: [apiFactory],
  routes: { root: rootRouteRef, entityContent: entityContentRouteRef },
  externalRoutes: { template: templateRouteRef },
});

/**
 * A card for an entity page: status, buckets, DNS records and whether the app
 * can be retired.
 * @public
 */
export const EntityTofuWorkspaceCard: () => JSX.Element =
  tofuWorkspacePlugin.provide(
    createComponentExtension({
      name: 'EntityTofuWorkspaceCard',
      component: {
        lazy: () => import('./card/WorkspaceCard').then(m => m.WorkspaceCard),
      },
    }),
  );

/**
 * A tab for an entity page, with everything known about its workspaces.
 * @public
 */
export const EntityTofuWorkspaceContent: () => JSX.Element =
  tofuWorkspacePlugin.provide(
    createRoutableExtension({
      name: 'EntityTofuWorkspaceContent',
      mountPoint: entityContentRouteRef,
      component: () => import('./tab/WorkspaceTab').then(m => m.WorkspaceTab),
    }),
  );

/**
 * The overview of every app that the viewer may see.
 * @public
 */
export const TofuWorkspacePage: () => JSX.Element = tofuWorkspacePlugin.provide(
  createRoutableExtension({
    name: 'TofuWorkspacePage',
    mountPoint: rootRouteRef,
    component: () =>
      import('./overview/LegacyOverviewPage').then(m => m.LegacyOverviewPage),
  }),
);
