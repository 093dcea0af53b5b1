import { test as base, expect, type Page } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  answers,
  checkoutPath,
  freePort,
  type Platform,
  Scope,
  startPlatform,
  startPostgres,
  startServer,
} from 'sandbox';
import { parse } from 'yaml';
import { Page as ManualPage } from '../manual/Page';
import { addWorkspace, APP, HOSTNAME, openEntity } from './addWorkspace';
import { GeneratedApp } from './GeneratedApp';
import { LOOPBACK_ONLY, startBackend } from './startBackend';
import { Tarball } from './Tarball';
import { Terminal } from './Terminal';

const manual = new ManualPage('docs/install.md');

const test = base.extend<{ scope: Scope }, { workDir: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern
  async scope({}, provide) {
    const scope = new Scope();
    await provide(scope);
    await scope.stop();
  },
  workDir: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern
    async ({}, provide) => {
      const scope = new Scope();
      await provide(
        process.env.INSTALL_DIR ?? (await scope.tempDir('install')),
      );
      await scope.stop();
    },
    { scope: 'worker', timeout: 600_000 },
  ],
});

// The first test clones and packs the project for the others.
test.describe.configure({ mode: 'serial', timeout: 30 * 60_000 });

function gitUrl(dir: string): string {
  return `file://127.0.0.1${pathToFileURL(dir).pathname}`;
}

function terminalIn(workDir: string, folder: string): Terminal {
  return new Terminal(join(workDir, folder), join(workDir, 'commands.log'));
}

async function generate(workDir: string, flags = ''): Promise<GeneratedApp> {
  const app = await GeneratedApp.create(workDir, flags);
  await app.terminal.run(manual.codeUnder('Backstage versions')[0]);
  return app;
}

/** The steps of the manual that every way of installing shares, and a build. */
async function finishAndBuild(app: GeneratedApp): Promise<void> {
  const [backend] = manual.codeUnder('3. Backend');
  const index = 'packages/backend/src/index.ts';
  await app.insertBefore(index, 'backend.start();', backend);
  const [copy, location] = manual.codeUnder('6. Register the templates');
  await app.terminal.run(copy);
  await app.addConfig(location);
  await app.terminal.run('yarn tsc\nyarn workspace app build');
}

/** Starts a platform whose cluster gives the portal no right but the one that the manual grants. */
async function deploy(app: GeneratedApp, scope: Scope) {
  const [platform, postgres] = await scope.addAll(
    startPlatform({
      apps: [{ name: APP, owner: 'guests', hostnames: [HOSTNAME] }],
    }),
    startPostgres(),
  );
  const cluster = platform.clusters.talos;
  await annotate(platform);
  await app.terminal.run(
    [
      'kubectl delete clusterrole tofu-workspace-reader',
      ...manual.codeUnder('5. Let the portal read the cluster'),
    ].join('\n'),
    {
      KUBECONFIG: cluster.adminKubeconfig,
      KUBECACHEDIR: join(app.dir, '.kube'),
    },
  );
  const clusterToken = await cluster.serviceAccountToken('backstage');
  const logDir = test.info().outputDir;
  await mkdir(logDir, { recursive: true });
  const options = { appDir: app.dir, platform, postgres, clusterToken, logDir };
  return {
    platform,
    start: async () => scope.add(await startBackend(options)),
  };
}

async function annotate({ gitea, repo }: Platform): Promise<void> {
  const path = `k8s/apps/${APP}/catalog-info.yaml`;
  const entity = parse((await gitea.readFile(repo, path))!);
  const { metadata } = parse(manual.codeUnder('7. Annotate an entity')[0]);
  entity.metadata.annotations = metadata.annotations;
  await gitea.push(repo, { [path]: JSON.stringify(entity) });
}

async function expectOnlyTheCard(page: Page): Promise<void> {
  const card = page.getByRole('region', { name: 'Workspace', exact: true });
  await card.getByRole('button', { name: /^Details/ }).click();
  await expect(page.getByRole('dialog')).toContainText(HOSTNAME);
  await expect(page.locator('a[href$="/tofu-workspace"]')).toHaveCount(0);
}

test('the four plugins pack into complete tarballs', async ({
  workDir,
  scope,
}) => {
  await rm(join(workDir, 'tofu-workspace'), { recursive: true, force: true });
  await mkdir(join(workDir, 'app'), { recursive: true });
  const terminal = terminalIn(workDir, 'app');
  await terminal.run(manual.codeUnder('1. Get the project')[0], {
    REPO: gitUrl(checkoutPath()),
  });
  await terminal.run(manual.codeUnder('From tarballs')[0]);

  const migrations = readdirSync(
    checkoutPath('plugins/tofu-workspace-backend/migrations'),
  );
  const ownFiles = {
    'tofu-workspace': ['dist/legacy.esm.js', 'dist/legacy.d.ts'],
    'tofu-workspace-backend': [
      'src/schema/openapi.yaml',
      ...migrations.map(name => `migrations/${name}`),
    ],
    'tofu-workspace-common': ['dist/index.esm.js'],
    'scaffolder-backend-module-tofu-workspace': [],
  };
  for (const [plugin, files] of Object.entries(ownFiles)) {
    const tarball = await Tarball.unpack(
      join(workDir, `tofu-workspace/dist/backstage-plugin-${plugin}.tgz`),
      await scope.tempDir('tarball'),
    );
    const { main, types, configSchema, dependencies, peerDependencies } =
      tarball.manifest;
    const schema = plugin.endsWith('-common') ? [] : [configSchema];
    for (const file of [
      main,
      types,
      'README.md',
      'LICENSE',
      ...schema,
      ...files,
    ]) {
      expect.soft(tarball.files(file), `${plugin}: ${file}`).toHaveLength(1);
    }
    expect
      .soft(tarball.files().filter(file => /\.test\.|__\w+__/.test(file)))
      .toEqual([]);

    const imported = tarball.importedPackages();
    const declared = { ...dependencies, ...peerDependencies };
    expect
      .soft(
        imported.filter(name => !declared[name]),
        `${plugin} does not declare`,
      )
      .toEqual([]);
    // MUI needs Emotion as a peer.
    const needed = Object.keys(dependencies).filter(
      name => !name.startsWith('@emotion/'),
    );
    expect
      .soft(
        needed.filter(name => !imported.includes(name)),
        `${plugin} does not use`,
      )
      .toEqual([]);
  }
});

test('a new app runs the main job from the tarballs', async ({
  page,
  workDir,
  scope,
}) => {
  const app = await generate(workDir);
  const { version } = JSON.parse(await app.read('backstage.json'));
  expect(await readFile(checkoutPath(manual.path), 'utf8')).toContain(
    `**Backstage ${version.replace(/\.\d+$/, '')}**`,
  );
  await app.terminal.run(manual.codeUnder('From tarballs')[1]);
  await finishAndBuild(app);
  const { platform, start } = await deploy(app, scope);
  const backend = await start();
  await addWorkspace(
    page,
    await openEntity(page, backend.url, platform),
    platform,
  );

  await test.step('the tab and the overview page are there', async () => {
    await page.getByRole('link', { name: /^Details/ }).click();
    await expect(
      page.getByRole('region', { name: 'DNS records' }),
    ).toContainText(HOSTNAME);
    await page.getByRole('link', { name: 'Workspaces', exact: true }).click();
    await expect(page.getByRole('row').filter({ hasText: APP })).toContainText(
      'Ready',
    );
  });
  await page.goto('about:blank');
  await backend.stop();

  await test.step('the card works alone', async () => {
    await app.addConfig(manual.codeUnder('New frontend system')[0]);
    await openEntity(page, (await start()).url, platform);
    await expectOnlyTheCard(page);
  });
});

test('a legacy app runs the main job with only the card', async ({
  page,
  workDir,
  scope,
}) => {
  const app = await generate(workDir, '--legacy');
  await app.terminal.run(manual.codeUnder('From tarballs')[1]);
  const [imports, card] = manual.codeUnder('Old frontend system');
  const entityPage = 'packages/app/src/components/catalog/EntityPage.tsx';
  await app.insertBefore(entityPage, 'const techdocsContent', imports);
  await app.insertBefore(entityPage, '{entityWarningContent}', card);
  await finishAndBuild(app);
  const { platform, start } = await deploy(app, scope);
  const { url } = await start();
  await addWorkspace(page, await openEntity(page, url, platform), platform);
  await expectOnlyTheCard(page);
});

test('a new app runs the main job from a Git URL', async ({
  page,
  workDir,
  scope,
}) => {
  const app = await generate(workDir);
  await app.terminal.run(manual.codeUnder('From a Git URL')[0], {
    REPO: gitUrl(join(workDir, 'tofu-workspace')),
  });
  expect(await app.read('yarn.lock')).not.toContain('vendor/');
  await finishAndBuild(app);
  const { platform, start } = await deploy(app, scope);
  const { url } = await start();
  await addWorkspace(page, await openEntity(page, url, platform), platform);
});

test('the built portal starts on PostgreSQL, and refuses guests', async ({
  workDir,
  scope,
}) => {
  const [build, unpack, start] = manual.codeUnder(
    "Run this project's portal instead",
  );
  await rm(join(workDir, 'portal'), { recursive: true, force: true });
  await terminalIn(workDir, 'tofu-workspace').run(`${build}\n${unpack}`);

  const { connection } = scope.add(await startPostgres());
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  scope.add(
    await startServer({
      name: 'portal',
      command: 'bash',
      args: ['-c', start],
      cwd: join(workDir, 'portal'),
      env: {
        NODE_OPTIONS: `--require ${JSON.stringify(LOOPBACK_ONLY)}`,
        PORTAL_URL: url,
        LISTEN_HOST: '127.0.0.1',
        LISTEN_PORT: String(port),
        POSTGRES_HOST: connection.host,
        POSTGRES_PORT: String(connection.port),
        POSTGRES_USER: connection.user,
        POSTGRES_PASSWORD: connection.password,
      },
      logDir: workDir,
      isReady: answers(`${url}/.backstage/health/v1/readiness`),
    }),
  );

  expect(await (await fetch(url)).text()).toContain('<div id="root">');
  const statusOf = async path => (await fetch(`${url}/api/${path}`)).status;
  expect(await statusOf('tofu-workspace/apps')).toBe(401);
  expect(await statusOf('auth/.well-known/jwks.json')).toBe(200);
  expect(await statusOf('auth/guest/refresh')).toBe(404);
  expect(await statusOf('auth/demo/refresh')).toBe(404);
});
