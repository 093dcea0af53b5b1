import {
  coreServices,
  createBackendPlugin,
} from '@backstage/backend-plugin-api';
import {
  actionsRegistryServiceRef,
  metricsServiceRef,
} from '@backstage/backend-plugin-api/alpha';
import { catalogServiceRef } from '@backstage/plugin-catalog-node';
import { notificationService } from '@backstage/plugin-notifications-node';
import { signalsServiceRef } from '@backstage/plugin-signals-node';
import { tofuWorkspacePermissions } from 'backstage-plugin-tofu-workspace-common';
import { registerFindOwner } from './actions/registerFindOwner';
import { registerGetReport } from './actions/registerGetReport';
import { createRouter } from './service/createRouter';
import { startService } from './service/startService';

/**
 * Reads clusters, assesses the apps that own a TofuWorkspace and serves the results.
 * @public
 */
export const tofuWorkspacePlugin = createBackendPlugin({
  pluginId: 'tofu-workspace',
  register(env) {
    env.registerInit({
      deps: {
        actions: actionsRegistryServiceRef,
        auditor: coreServices.auditor,
        auth: coreServices.auth,
        catalog: catalogServiceRef,
        config: coreServices.rootConfig,
        database: coreServices.database,
        discovery: coreServices.discovery,
        httpAuth: coreServices.httpAuth,
        httpRouter: coreServices.httpRouter,
        lifecycle: coreServices.rootLifecycle,
        logger: coreServices.logger,
        metrics: metricsServiceRef,
        notifications: notificationService,
        permissions: coreServices.permissions,
        permissionsRegistry: coreServices.permissionsRegistry,
        scheduler: coreServices.scheduler,
        signals: signalsServiceRef,
      },
      async init(deps) {
        const serviceFor = await startService(deps);
        deps.permissionsRegistry.addPermissions(tofuWorkspacePermissions);
        deps.httpRouter.use(createRouter({ ...deps, serviceFor }));
        registerGetReport(deps.actions, serviceFor);
        registerFindOwner(deps.actions, serviceFor);
      },
    });
  },
});
