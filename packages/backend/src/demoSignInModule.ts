import { createBackendModule } from '@backstage/backend-plugin-api';
import {
  authProvidersExtensionPoint,
  createProxyAuthenticator,
  createProxyAuthProviderFactory,
} from '@backstage/plugin-auth-node';

const authenticator = createProxyAuthenticator({
  defaultProfileTransform: async () => ({ profile: {} }),
  initialize: () => {
    if (process.env.NODE_ENV === 'production') {
      throw new Error(
        'auth.providers.demo lets anyone sign in as anyone. Remove it from the production config.',
      );
    }
  },
  authenticate: async ({ req }) => ({
    result: { name: req.header('x-demo-user') ?? 'guest' },
  }),
});

/**
 * Signs in as the catalog user that the header `x-demo-user` names, so that
 * tests can act as several teams at once. Only the sandbox's config turns it on.
 */
export const demoSignInModule = createBackendModule({
  pluginId: 'auth',
  moduleId: 'demo-provider',
  register(env) {
    env.registerInit({
      deps: { providers: authProvidersExtensionPoint },
      async init({ providers }) {
        providers.registerProvider({
          providerId: 'demo',
          factory: createProxyAuthProviderFactory({
            authenticator,
            signInResolver: ({ result: { name } }, context) =>
              context.signInWithCatalogUser({ entityRef: { name } }),
          }),
        });
      },
    });
  },
});
