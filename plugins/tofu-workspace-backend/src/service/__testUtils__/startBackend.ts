import { permissionsServiceFactory } from '@backstage/backend-defaults/permissions';
import { permissionsRegistryServiceFactory } from '@backstage/backend-defaults/permissionsRegistry';
import { createSpecializedBackend } from '@backstage/backend-app-api';
import { discoveryServiceFactory } from '@backstage/backend-defaults/discovery';
import { rootHttpRouterServiceFactory } from '@backstage/backend-defaults/rootHttpRouter';
import { rootLifecycleServiceFactory } from '@backstage/backend-defaults/rootLifecycle';
import { schedulerServiceFactory } from '@backstage/backend-defaults/scheduler';
import { databaseServiceFactory } from '@backstage/backend-defaults/database';
import { actionsRegistryServiceFactory } from '@backstage/backend-defaults/alpha';
import {
  coreServices,
  createBackendModule,
  createServiceFactory,
} from '@backstage/backend-plugin-api';
import { metricsServiceRef } from '@backstage/backend-plugin-api/alpha';
import { mockCredentials, mockServices } from '@backstage/backend-test-utils';
import {
  actionsServiceMock,
  tracingServiceMock,
} from '@backstage/backend-test-utils/alpha';
import catalogPlugin from '@backstage/plugin-catalog-backend';
import {
  catalogConditions,
  createCatalogConditionalDecision,
} from '@backstage/plugin-catalog-backend/alpha';
import { catalogProcessingExtensionPoint } from '@backstage/plugin-catalog-node';
import permissionPlugin from '@backstage/plugin-permission-backend';
import { policyExtensionPoint } from '@backstage/plugin-permission-node/alpha';
import { signalsServiceRef } from '@backstage/plugin-signals-node';
import { freePort } from 'sandbox';
import { tofuWorkspacePlugin } from '../../plugin';
import { checkResponse } from '../../schema/__testUtils__/checkResponse';

export type Backend = Awaited<ReturnType<typeof startBackend>>;

/** `admin` may do everything, `auditor` may read every entity's apps, and the others what they own. */
const policy = createBackendModule({
  pluginId: 'permission',
  moduleId: 'owners-only',
  register: env =>
    env.registerInit({
      deps: { point: policyExtensionPoint },
      init: async ({ point }) =>
        point.setPolicy({
          async handle({ permission }: any, user): Promise<any> {
            const claims = user!.info.ownershipEntityRefs;
            const is = (name: string) =>
              claims.includes(`user:default/${name}`);
            if (permission.name === 'catalog.entity.read' && !is('admin')) {
              return createCatalogConditionalDecision(permission, {
                not: catalogConditions.hasLabel({ label: 'hidden' }),
              });
            }
            if (
              is('admin') ||
              (is('auditor') && permission.name.endsWith('app.read'))
            ) {
              return { result: 'ALLOW' };
            }
            return permission.resourceType === 'catalog-entity'
              ? createCatalogConditionalDecision(
                  permission,
                  catalogConditions.isEntityOwner({ claims }),
                )
              : { result: 'DENY' };
          },
        }),
    }),
});

/** Mock tokens, but with the actor that a real token on a user's behalf carries. */
const auth = createServiceFactory({
  service: coreServices.auth,
  deps: { plugin: coreServices.pluginMetadata },
  factory({ plugin }) {
    const service = mockServices.auth({ pluginId: plugin.getId() });
    const original = service.getPluginRequestToken.bind(service);
    service.getPluginRequestToken = async options => {
      const { userEntityRef } = options.onBehalfOf.principal as any;
      const actor = { subject: `plugin:${plugin.getId()}` };
      return userEntityRef
        ? { token: mockCredentials.user.token(userEntityRef, { actor }) }
        : original(options);
    };
    return service;
  },
});

/** Our plugin with the real catalog and permission backends. Every answer is held to openapi.yaml. */
export async function startBackend(tofuWorkspace: any, entities: object[]) {
  const port = await freePort();
  const baseUrl = `http://127.0.0.1:${port}`;
  const signals: object[] = [];
  const gauges: Record<string, Function> = {};
  const instrument = (name: string) => ({
    add() {},
    record() {},
    addCallback: (callback: Function) => (gauges[name] = callback),
  });
  const provider = {
    getProviderName: () => 'test',
    connect: (connection: any) =>
      connection.applyMutation({
        type: 'full',
        entities: entities.map(entity => ({ entity })),
      }),
  };

  const backend = createSpecializedBackend({
    defaultServiceFactories: [
      actionsRegistryServiceFactory,
      databaseServiceFactory,
      discoveryServiceFactory,
      permissionsRegistryServiceFactory,
      permissionsServiceFactory,
      rootHttpRouterServiceFactory,
      rootLifecycleServiceFactory,
      schedulerServiceFactory,
      auth,
      actionsServiceMock.factory(),
      tracingServiceMock.factory(),
      mockServices.auditor.factory(),
      mockServices.cache.factory(),
      mockServices.events.factory(),
      mockServices.httpAuth.factory({
        defaultCredentials: mockCredentials.none(),
      }),
      mockServices.httpRouter.factory(),
      mockServices.lifecycle.factory(),
      mockServices.logger.factory(),
      mockServices.rootHealth.factory(),
      mockServices.rootLogger.factory(),
      mockServices.urlReader.factory(),
      mockServices.userInfo.factory(),
      mockServices.rootConfig.factory({
        data: {
          backend: {
            baseUrl,
            listen: { host: '127.0.0.1', port },
            database: { client: 'better-sqlite3', connection: ':memory:' },
          },
          permission: { enabled: true },
          tofuWorkspace,
        },
      }),
      createServiceFactory({
        service: metricsServiceRef,
        deps: {},
        factory: () =>
          new Proxy({} as any, {
            get: (_, key) => (key === 'then' ? undefined : instrument),
          }),
      }),
      createServiceFactory({
        service: signalsServiceRef,
        deps: {},
        factory: () => ({ publish: async signal => void signals.push(signal) }),
      }),
    ],
  });
  [catalogPlugin, permissionPlugin, policy, tofuWorkspacePlugin].forEach(
    feature => backend.add(feature),
  );
  backend.add(
    createBackendModule({
      pluginId: 'catalog',
      moduleId: 'entities',
      register: env =>
        env.registerInit({
          deps: { point: catalogProcessingExtensionPoint },
          init: async ({ point }) => point.addEntityProvider(provider),
        }),
    }),
  );
  await backend.start().catch(async error => {
    await backend.stop();
    throw error;
  });

  const operations = new Set<string>();
  async function call(user: string, request: string, body?: unknown) {
    const [method, route] = request.split(' ');
    const isAction = route.startsWith('/.backstage');
    const actor = isAction ? { subject: 'plugin:mcp-actions' } : undefined;
    const token =
      user && mockCredentials.user.token(`user:default/${user}`, { actor });
    const response = await fetch(`${baseUrl}/api/tofu-workspace${route}`, {
      method,
      headers: {
        'content-type': 'application/json',
        ...(user && { authorization: `Bearer ${token}` }),
      },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const { status, headers } = response;
    const text = await response.text();
    const isJson = headers.get('content-type')?.includes('json');
    const json = isJson ? JSON.parse(text) : undefined;
    if (!isAction) {
      const path = route.split('?')[0];
      const operation = checkResponse(method.toLowerCase(), path, status, json);
      if (response.ok) operations.add(operation);
    }
    return { status, text, json };
  }

  return {
    call,
    signals,
    /** The operations that have answered with success. */
    operations,
    measure(name: string) {
      const points: any[] = [];
      gauges[name]({
        observe: (value: number, labels: object) =>
          points.push({ value, ...labels }),
      });
      return points;
    },
    stop: () => backend.stop(),
  };
}
