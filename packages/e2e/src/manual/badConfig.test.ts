import { createSpecializedBackend } from '@backstage/backend-app-api';
import { createBackendPlugin } from '@backstage/backend-plugin-api';
import { mockServices } from '@backstage/backend-test-utils';
import {
  actionsRegistryServiceMock,
  metricsServiceMock,
} from '@backstage/backend-test-utils/alpha';
import { scaffolderActionsExtensionPoint } from '@backstage/plugin-scaffolder-node';
import scaffolderModule from 'backstage-plugin-scaffolder-backend-module-tofu-workspace';
import backendPlugin from 'backstage-plugin-tofu-workspace-backend';

const scaffolder = createBackendPlugin({
  pluginId: 'scaffolder',
  register(env) {
    env.registerExtensionPoint(scaffolderActionsExtensionPoint, {
      addActions() {},
    });
    env.registerInit({ deps: {}, async init() {} });
  },
});

/** Starts both packages in a backend that has no HTTP server. */
async function start(tofuWorkspace): Promise<void> {
  const mocked = [
    'auditor',
    'auth',
    'discovery',
    'events',
    'httpAuth',
    'httpRouter',
    'permissions',
    'permissionsRegistry',
    'rootLogger',
    'scheduler',
  ];
  const backend = createSpecializedBackend({
    defaultServiceFactories: [
      ...mocked.map(name => mockServices[name].mock().factory),
      actionsRegistryServiceMock.factory(),
      metricsServiceMock.factory(),
      mockServices.database.factory(),
      mockServices.lifecycle.factory(),
      mockServices.logger.mock().factory,
      mockServices.rootLifecycle.factory(),
      mockServices.rootConfig.factory({
        data: {
          backend: {
            database: { client: 'better-sqlite3', connection: ':memory:' },
          },
          tofuWorkspace,
        },
      }),
    ],
  });
  [backendPlugin, scaffolder, scaffolderModule].forEach(f => backend.add(f));
  try {
    await backend.start();
  } finally {
    await backend.stop();
  }
}

describe('start-up', () => {
  jest.setTimeout(120_000);

  it('needs no config', async () => {
    await expect(start(undefined)).resolves.toBeUndefined();
  });

  it.each([
    ['clusters[0].name: Expected string', { clusters: [{ name: 7 }] }],
    ['composites: Expected array', { composites: 'pools' }],
    ['environments.talos: Expected object', { environments: { talos: 'eu' } }],
    [
      'history.intervalSeconds: Expected number',
      { history: { intervalSeconds: 'often' } },
    ],
    [
      'internalRoutes.gateways: Expected array',
      { internalRoutes: { gateways: 'internal' } },
    ],
    [
      'limits.probeMinutes: Number must be greater',
      { limits: { probeMinutes: -1 } },
    ],
    [
      'permissions.cacheSeconds: Expected number',
      { permissions: { cacheSeconds: 'ten' } },
    ],
    ['probes.s3: Expected array', { probes: { s3: true } }],
    [
      'repository.overlayPath: Expected string',
      { repository: { overlayPath: 7 } },
    ],
    ['stores.hetzner: Expected object', { stores: { hetzner: 'fsn1' } }],
    ['workspace.versions: Expected array', { workspace: { versions: 'v1' } }],
  ])('stops with %s', async (message, config) => {
    await expect(start(config)).rejects.toThrow(`tofuWorkspace.${message}`);
  });
});
