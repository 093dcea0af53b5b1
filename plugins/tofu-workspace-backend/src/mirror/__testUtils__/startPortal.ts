import { createSpecializedBackend } from '@backstage/backend-app-api';
import { auditorServiceFactory } from '@backstage/backend-defaults/auditor';
import { discoveryServiceFactory } from '@backstage/backend-defaults/discovery';
import { rootHttpRouterServiceFactory } from '@backstage/backend-defaults/rootHttpRouter';
import {
  type AuthService,
  coreServices,
  createBackendModule,
  createBackendPlugin,
  createServiceFactory,
  type DiscoveryService,
} from '@backstage/backend-plugin-api';
import { mockCredentials, mockServices } from '@backstage/backend-test-utils';
import { actionsRegistryServiceMock } from '@backstage/backend-test-utils/alpha';
import kubernetesPlugin from '@backstage/plugin-kubernetes-backend';
import {
  type ClusterDetails,
  kubernetesClusterSupplierExtensionPoint,
} from '@backstage/plugin-kubernetes-node';
import { freePort } from 'sandbox';

export type Portal = Awaited<ReturnType<typeof startPortal>>;

/**
 * The real Kubernetes plugin behind Backstage's own root router, since the
 * test backend's leaves out compression.
 */
export async function startPortal(configuredClusters: object[] = []) {
  const port = await freePort();
  /** Clusters beside the configured ones, as a locator such as the catalog's would find them. */
  const located = new Map<string, ClusterDetails>();
  const infoLines: { message: string; meta: any }[] = [];
  const logger = (fields = {}) => ({
    ...mockServices.logger.mock(),
    info: (message, meta) =>
      infoLines.push({ message, meta: { ...fields, ...meta } }),
    child: more => logger({ ...fields, ...more }),
  });
  let services!: { auth: AuthService; discovery: DiscoveryService };

  const features = [
    rootHttpRouterServiceFactory,
    discoveryServiceFactory,
    auditorServiceFactory,
    actionsRegistryServiceMock.factory(),
    mockServices.auth.factory(),
    mockServices.httpRouter.factory(),
    mockServices.lifecycle.factory(),
    mockServices.logger.factory(),
    mockServices.permissions.factory(),
    mockServices.permissionsRegistry.factory(),
    mockServices.rootHealth.factory(),
    mockServices.rootLifecycle.factory(),
    mockServices.httpAuth.factory({
      defaultCredentials: mockCredentials.none(),
    }),
    mockServices.rootConfig.factory({
      data: {
        backend: {
          baseUrl: `http://127.0.0.1:${port}`,
          listen: { host: '127.0.0.1', port },
        },
        kubernetes: {
          serviceLocatorMethod: { type: 'multiTenant' },
          clusterLocatorMethods: [
            { type: 'config', clusters: configuredClusters as any },
          ],
        },
      },
    }),
    createServiceFactory({
      service: coreServices.rootLogger,
      deps: {},
      factory: () => logger(),
    }),
    kubernetesPlugin,
    createBackendModule({
      pluginId: 'kubernetes',
      moduleId: 'changing-clusters',
      register: env =>
        env.registerInit({
          deps: { suppliers: kubernetesClusterSupplierExtensionPoint },
          init: async ({ suppliers }) =>
            suppliers.addClusterSupplier(async ({ getDefault }) => {
              const configured = await getDefault();
              return {
                getClusters: async options => [
                  ...(await configured.getClusters(options)),
                  ...located.values(),
                ],
              };
            }),
        }),
    }),
    createBackendPlugin({
      pluginId: 'tofu-workspace',
      register: env =>
        env.registerInit({
          deps: { auth: coreServices.auth, discovery: coreServices.discovery },
          init: async deps => void (services = deps),
        }),
    }),
  ];
  const backend = createSpecializedBackend({ defaultServiceFactories: [] });
  features.forEach(feature => backend.add(feature));
  await backend.start();

  return {
    ...services,
    infoLines,
    locate(name: string, url: string, token: string) {
      located.set(name, {
        name,
        url,
        authMetadata: {
          'kubernetes.io/auth-provider': 'serviceAccount',
          serviceAccountToken: token,
        },
      });
    },
    forget: (name: string) => located.delete(name),
    stop: () => backend.stop(),
  };
}
