import {
  coreServices,
  createBackendModule,
} from '@backstage/backend-plugin-api';
import { scaffolderActionsExtensionPoint } from '@backstage/plugin-scaffolder-node';
import { createOnboardingActions } from './actions/createOnboardingActions';
import { createDecommissionAction } from './decommission';
import { createPublishActions } from './publish';

/**
 * Adds the `tofu:` actions to the scaffolder.
 * @public
 */
export const scaffolderModuleTofuWorkspace = createBackendModule({
  pluginId: 'scaffolder',
  moduleId: 'tofu-workspace',
  register({ registerInit }) {
    registerInit({
      deps: {
        scaffolder: scaffolderActionsExtensionPoint,
        config: coreServices.rootConfig,
        auth: coreServices.auth,
        discovery: coreServices.discovery,
        auditor: coreServices.auditor,
      },
      async init({ scaffolder, config, auth, discovery, auditor }) {
        scaffolder.addActions(
          ...createOnboardingActions({ config }),
          ...createPublishActions({ config }),
          createDecommissionAction({ config, auth, discovery, auditor }),
        );
      },
    });
  },
});
