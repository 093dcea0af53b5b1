import { randomBytes } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { checkoutPath } from '../checkout';
import { organization, USERS } from '../demo/organization';
import { freePort, LOOPBACK } from '../process/ports';
import { Scope } from '../process/Scope';
import { answers, type Server, startServer } from '../process/startServer';
import { waitFor } from '../process/waitFor';
import { repeat } from '../simulator/repeat';
import type { Platform } from '../startPlatform';
import { CatalogFeed } from './CatalogFeed';
import { portalConfig } from './portalConfig';

export interface PortalOptions {
  port?: number;
  /** The catalog user that the guest signs in as. */
  guest?: string;
  /** Where `buildApp` has put the frontend. Without it, only the APIs are of use. */
  appDir?: string;
  /** Merged over the sandbox's settings. */
  config?: object;
  nodeArgs?: string[];
  logDir?: string;
}

export interface Portal extends Server {
  url: string;
  /** A service token. */
  token: string;
}

/** Runs `packages/backend` from source against the platform, with no file watcher. */
export function startPortal(
  platform: Platform,
  options: PortalOptions = {},
): Promise<Portal> {
  return Scope.open(async scope => {
    const dir = await scope.tempDir('portal');
    const {
      guest = 'guest',
      appDir,
      config = {},
      nodeArgs = [],
      logDir = dir,
    } = options;
    const port = options.port ?? (await freePort());
    const url = `http://${LOOPBACK}:${port}`;
    const token = randomBytes(24).toString('hex');
    const write = async (
      name: string,
      documents: object[],
    ): Promise<string> => {
      await writeFile(
        join(dir, name),
        documents.map(each => stringify(each)).join('---\n'),
      );
      return join(dir, name);
    };
    const location = (target: string, allow: string[]): object => ({
      type: 'file',
      target,
      rules: [{ allow }],
    });

    const own = {
      app: {
        baseUrl: url,
        packageName: appDir,
        disableStaticFallbackCache: true,
      },
      backend: {
        baseUrl: url,
        listen: { host: LOOPBACK, port },
        // On a busy machine, closing idle connections races with their reuse.
        server: { keepAliveTimeout: 3_600_000 },
        workingDirectory: dir,
        auth: {
          externalAccess: [
            { type: 'static', options: { token, subject: 'sandbox' } },
          ],
        },
      },
      auth: {
        providers: {
          guest: { userEntityRef: `user:default/${guest}` },
          demo: {},
        },
      },
      portal: { adminGroups: [`group:default/${USERS.guest}`] },
      catalog: {
        locations: [
          location(await write('organization.yaml', organization()), [
            'User',
            'Group',
          ]),
          location(checkoutPath('templates/all.yaml'), ['Template']),
        ],
      },
    };
    const configFiles = [
      checkoutPath('app-config.yaml'),
      await write('platform.yaml', [portalConfig(platform)]),
      await write('portal.yaml', [own]),
      await write('overrides.yaml', [config]),
    ];
    const { exited } = scope.add(
      await startServer({
        name: 'portal',
        command: process.execPath,
        args: [
          ...nodeArgs,
          // The scaffolder's template engine needs this.
          '--no-node-snapshot',
          ...['--require', '@backstage/cli/config/nodeTransform.cjs'],
          'src/index.ts',
          ...configFiles.flatMap(file => ['--config', file]),
        ],
        cwd: checkoutPath('packages/backend'),
        env: { NODE_ENV: 'development' },
        logDir,
        isReady: answers(`${url}/.backstage/health/v1/readiness`),
      }),
    );

    const feed = new CatalogFeed(platform.gitea, platform.repo, { url, token });
    await feed.sync();
    const log = (message: string): void =>
      appendFileSync(join(logDir, 'catalog-feed.log'), `${message}\n`);
    scope.add(repeat(1000, log, () => feed.sync()));

    const count = async (filter: string): Promise<number> => {
      const response = await fetch(
        `${url}/api/catalog/entities?filter=${filter}`,
        {
          headers: { authorization: `Bearer ${token}` },
        },
      );
      return ((await response.json()) as unknown[]).length;
    };
    await waitFor(
      'the catalog to fill',
      async () =>
        (await count('kind=user,relations.memberOf')) >=
          Object.keys(USERS).length &&
        (await count('kind=component')) >= feed.size,
      { intervalMs: 500 },
    );
    return { url, token, exited, stop: scope.stop };
  });
}
