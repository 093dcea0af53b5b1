import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { answers, checkoutPath, freePort, startServer, waitFor } from 'sandbox';
import { Backend } from '../fixtures/Backend';
import type { Cluster } from './Cluster';
import type { Reading } from './instruments';
import { CLUSTER } from './population';

export interface PortalSetting {
  cluster: Cluster;
  /** Holds the built frontend, and what outlasts a restart: the catalog's database and its source. */
  dir: string;
}

export interface Timed<T> {
  ms: number;
  answer: T;
}

const TIMEOUT_MS = 60_000;

function kubernetesConfig(cluster: Cluster): object {
  const { url, caData, readerToken } = cluster.plane;
  const talos = {
    name: CLUSTER,
    url,
    caData,
    authProvider: 'serviceAccount',
    serviceAccountToken: readerToken,
    skipMetricsLookup: true,
  };
  return {
    serviceLocatorMethod: { type: 'multiTenant' },
    clusterLocatorMethods: [{ type: 'config', clusters: [talos] }],
    // The plugin's view stops at the app's namespace, which holds neither of these.
    customResources: cluster.kinds
      .filter(({ kind }) => kind !== 'Namespace' && kind !== 'Kustomization')
      .map(({ apiVersion, plural }) => {
        const [group, version] = apiVersion.split('/');
        return { group, apiVersion: version, plural };
      }),
  };
}

/** There is no `tofuWorkspace` block: the plugin runs on its defaults. */
function portalConfig(url: string, dir: string): object {
  return {
    app: {
      baseUrl: url,
      packageName: join(dir, 'app'),
      disableStaticFallbackCache: true,
    },
    backend: {
      baseUrl: url,
      listen: { port: Number(new URL(url).port) },
      database: {
        plugin: {
          catalog: {
            connection: { directory: dir, filename: 'catalog.sqlite' },
          },
        },
      },
    },
    auth: { providers: { guest: {}, demo: {} } },
    portal: { adminGroups: ['group:default/platform'] },
    catalog: {
      processingInterval: { hours: 24 },
      locations: [
        {
          type: 'file',
          target: join(dir, 'entities.yaml'),
          rules: [{ allow: ['User', 'Group', 'Component'] }],
        },
      ],
    },
  };
}

/** `packages/backend` as the sandbox runs it, with our instruments preloaded. */
export class PortalProcess {
  readonly backend: Backend;
  readonly #tokens = new Map<string, string>();

  private constructor(
    readonly url: string,
    private readonly instrumentsUrl: string,
    readonly stop: () => Promise<void>,
  ) {
    this.backend = new Backend(url);
  }

  static async start(
    { cluster, dir }: PortalSetting,
    { readsCluster = true } = {},
  ): Promise<PortalProcess> {
    const url = `http://127.0.0.1:${await freePort()}`;
    const instrumentsPort = await freePort();
    const configFile = join(dir, 'portal.yaml');
    const kubernetes = readsCluster ? kubernetesConfig(cluster) : undefined;
    await writeFile(
      configFile,
      JSON.stringify({ ...portalConfig(url, dir), kubernetes }),
    );
    const { stop } = await startServer({
      name: 'portal',
      command: process.execPath,
      args: [
        ...['--expose-gc', '--no-node-snapshot'],
        // V8 would drop 12 MiB of start-up code at some point, and hide as much growth.
        '--no-flush-bytecode',
        ...['--require', '@backstage/cli/config/nodeTransform.cjs'],
        ...['--require', checkoutPath('packages/e2e/src/bench/instruments.ts')],
        'src/index.ts',
        ...['--config', checkoutPath('app-config.yaml')],
        ...['--config', configFile],
      ],
      cwd: checkoutPath('packages/backend'),
      env: {
        NODE_ENV: 'development',
        NO_COLOR: '1',
        BENCH_PORT: String(instrumentsPort),
        BENCH_API_SERVER: new URL(cluster.plane.url).host,
      },
      logDir: dir,
      isReady: answers(`${url}/.backstage/health/v1/readiness`),
    });
    return new PortalProcess(url, `http://127.0.0.1:${instrumentsPort}`, stop);
  }

  async read(what: '' | 'heap' = ''): Promise<Reading> {
    const response = await fetch(`${this.instrumentsUrl}/${what}`, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return (await response.json()) as Reading;
  }

  /** Waits for the user to be in the catalog. */
  async signIn(user: string): Promise<void> {
    const session = await waitFor(
      `${user} to sign in`,
      () => this.backend.sessionOf(user).catch(() => undefined),
      { intervalMs: 1000 },
    );
    this.#tokens.set(user, session.backstageIdentity.token);
  }

  /** Requests a path under `/api/` as a user who has signed in. With a body, it is a POST. */
  async request<T>(
    user: string,
    path: string,
    body?: object,
  ): Promise<Timed<T>> {
    const began = performance.now();
    const response = await fetch(`${this.url}/api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        Authorization: `Bearer ${this.#tokens.get(user)}`,
        'Content-Type': 'application/json',
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const text = await response.text();
    const ms = performance.now() - began;
    if (!response.ok) {
      throw new Error(`${path} answered ${response.status}: ${text}`);
    }
    return { ms, answer: text && JSON.parse(text) };
  }
}
