import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  answers,
  checkoutPath,
  freePort,
  type Platform,
  portalConfig,
  type Postgres,
  startServer,
} from 'sandbox';

export const LOOPBACK_ONLY = checkoutPath(
  'packages/e2e/src/install/loopbackOnly.cjs',
);

export interface RunningBackend {
  url: string;
  stop(): Promise<void>;
}

/**
 * Starts a generated app's backend, which also serves its built frontend. It gets what an
 * existing portal has (a database, a Git host, a cluster) and no `tofuWorkspace` config.
 */
export async function startBackend(options: {
  appDir: string;
  platform: Platform;
  postgres: Postgres;
  clusterToken: string;
  logDir: string;
}): Promise<RunningBackend> {
  const { appDir, platform, postgres, clusterToken, logDir } = options;
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const { url: clusterUrl, caData } = platform.clusters.talos;
  const cluster = {
    name: 'production',
    url: clusterUrl,
    caData,
    authProvider: 'serviceAccount',
    serviceAccountToken: clusterToken,
  };
  const site = join(appDir, 'app-config.site.yaml');
  await writeFile(
    site,
    JSON.stringify({
      app: { baseUrl: url, disableStaticFallbackCache: true },
      backend: {
        baseUrl: url,
        listen: { host: '127.0.0.1', port },
        database: { client: 'pg', connection: postgres.connection },
      },
      integrations: portalConfig(platform).integrations,
      kubernetes: {
        serviceLocatorMethod: { type: 'multiTenant' },
        clusterLocatorMethods: [{ type: 'config', clusters: [cluster] }],
      },
    }),
  );
  const { stop } = await startServer({
    name: 'backend',
    command: process.execPath,
    args: [
      '--no-node-snapshot',
      ...['--require', LOOPBACK_ONLY],
      ...['--require', '@backstage/cli/config/nodeTransform.cjs'],
      'src/index.ts',
      ...['--config', join(appDir, 'app-config.yaml'), '--config', site],
    ],
    cwd: join(appDir, 'packages/backend'),
    env: { NODE_ENV: 'development' },
    logDir,
    isReady: answers(`${url}/.backstage/health/v1/readiness`),
  });
  return { url, stop };
}
