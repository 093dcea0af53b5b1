import {
  coreServices,
  createBackendFeatureLoader,
} from '@backstage/backend-plugin-api';
import { demoSignInModule } from './demoSignInModule';

/** The providers that ask for no password, each loaded only where it is configured. */
export const developmentSignIn = createBackendFeatureLoader({
  deps: { config: coreServices.rootConfig },
  *loader({ config }) {
    if (config.has('auth.providers.guest')) {
      yield import('@backstage/plugin-auth-backend-module-guest-provider');
    }
    if (config.has('auth.providers.demo')) {
      yield demoSignInModule;
    }
  },
});
