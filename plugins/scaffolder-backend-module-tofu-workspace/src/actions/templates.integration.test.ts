import crypto from 'node:crypto';
import { mockServices, TestDatabases } from '@backstage/backend-test-utils';
import { catalogServiceMock } from '@backstage/plugin-catalog-node/testUtils';
import { type Gitea, startGitea } from 'sandbox';
import {
  bucketsOf,
  Checkout,
  fixture,
  NOTES,
  useCheckouts,
  wired,
  wiringOf,
} from '../__testUtils__/Checkout';
import { startScaffolder } from '../publish/__testUtils__/startScaffolder';

jest.setTimeout(240_000);
useCheckouts();

let gitea: Gitea;
let scaffolder: Awaited<ReturnType<typeof startScaffolder>>;

// First, so that the scaffolder stops before its database does.
afterAll(async () => {
  await scaffolder?.stop();
  await gitea?.stop();
});

const databases = TestDatabases.create({ ids: ['SQLITE_3'] });
const logger = mockServices.rootLogger.mock();
let knex: Awaited<ReturnType<typeof databases.init>>;
let repo: string;
let repoUrl: string;

const elsewhere = {
  apiVersion: 'backstage.io/v1alpha1',
  kind: 'Component',
  metadata: { name: 'far', annotations: { 'tofu-workspace/namespace': 'far' } },
};

/** Every editing action with only its required inputs, and then one that fails. */
const bare = {
  apiVersion: 'scaffolder.backstage.io/v1beta3',
  kind: 'Template',
  metadata: { name: 'bare' },
  spec: {
    type: 'service',
    steps: [
      ['tofu:repository:fetch', { repoUrl: '${{ parameters.repoUrl }}' }],
      ['tofu:app:create', { app: 'bare', owner: 'team-a' }],
      ['tofu:workspace:add', { app: 'bare' }],
      ['tofu:backups:add', { app: 'bare' }],
      ['tofu:secret:create', { app: 'bare', secretName: 'db', keys: ['a'] }],
      ['tofu:environment:add', { app: 'bare', newEnvironment: 'demo' }],
      ['tofu:entity:annotate', { app: 'bare-demo' }],
      [
        'tofu:secret:create',
        { app: '${{ parameters.last }}', secretName: 'db', keys: ['a', 'b'] },
      ],
    ].map(([action, input], index) => ({
      id: `s${index}`,
      name: action,
      action,
      input,
    })),
    output: { text: [{ content: '${{ steps.s6.output.summary }}' }] },
  },
};

beforeAll(async () => {
  gitea = await startGitea();
  repo = await gitea.createRepo('gitops');
  await gitea.push(repo, fixture.files);
  repoUrl = `${gitea.url}/${repo}`;
  knex = await databases.init('SQLITE_3');
  logger.child.mockReturnValue(logger);
  const { host, url: baseUrl, token: password } = gitea;
  scaffolder = await startScaffolder({
    config: { integrations: { gitea: [{ host, baseUrl, password }] } },
    backendUrl: 'http://127.0.0.1',
    features: [mockServices.database.factory({ knex }), logger.factory],
    entities: [bare, elsewhere],
  });
});

afterEach(() => jest.restoreAllMocks());

/** Runs a template, merges its pull request, and gives a clone of the result. */
async function runAndMerge(template: string, values: object) {
  const task = await scaffolder.run(template, {
    environment: 'talos',
    repoUrl,
    ...values,
  });
  expect(task.error).toBeUndefined();
  await gitea.merge(repo, Number(task.links[0].url.split('/').pop()));
  const checkout = new Checkout({}, {});
  await gitea.clone(repo, checkout.path);
  return { task, checkout };
}

/** All that the scaffolder has kept or logged: tasks, checkpoints and events. */
async function records(): Promise<string> {
  const rows = await Promise.all([knex('tasks'), knex('task_events')]);
  const logs = [logger.debug, logger.info, logger.warn, logger.error];
  return JSON.stringify([rows, logs.map(log => log.mock.calls)]);
}

it('adds a workspace with backups, and a second run opens nothing', async () => {
  const values = {
    app: 'notes',
    backups: true,
    entityRef: 'component:default/far',
  };
  const { task, checkout } = await runAndMerge('tofu-add-workspace', values);

  const objects = await checkout.build(NOTES);
  expect(wiringOf(objects)).toEqual(wired('notes'));
  const { body } = await gitea.api('GET', `/repos/${repo}/pulls/1`);
  expect(body).toContain(`Bucket \`${bucketsOf(objects)[0]}\``);
  expect(task.text[0].content).toContain(
    '`tofu-workspace/namespace: far, notes`',
  );

  const { stringData } = await checkout.decrypt(
    `${NOTES}/workspace/secret-workspace.yaml`,
  );
  expect(await records()).toContain('secret-workspace.yaml');
  expect(body + (await records())).not.toContain(stringData.passphrase);

  const again = await scaffolder.run('tofu-add-workspace', {
    ...values,
    environment: 'talos',
    repoUrl,
  });
  expect(again).toMatchObject({ error: undefined, links: [] });
});

it('creates an app, registers its entity, and then gives it a demo', async () => {
  const addLocation = jest.spyOn(
    Object.getPrototypeOf(catalogServiceMock()),
    'addLocation',
  );
  await runAndMerge('tofu-create-app', {
    app: 'recipes',
    owner: 'group:default/kitchen',
  });
  const file = 'k8s/apps/recipes/catalog-info.yaml';
  expect(addLocation.mock.calls[0][0]).toEqual({
    type: 'url',
    target: `${repoUrl}/src/branch/main/${file}`,
  });

  const { checkout } = await runAndMerge('tofu-add-environment', {
    app: 'recipes',
    newEnvironment: 'demo',
  });
  const [talos, demo] = await Promise.all(
    ['talos', 'demo'].map(name => checkout.build(`k8s/apps/recipes/${name}`)),
  );
  expect(wiringOf(talos)).toEqual(wired('recipes'));
  expect(wiringOf(demo)).toEqual(wired('recipes-demo'));
  expect(new Set(bucketsOf([...talos, ...demo])).size).toBe(4);
  expect(checkout.yaml(file).metadata.annotations).toEqual({
    'tofu-workspace/namespace': 'recipes, recipes-demo',
    'tofu-workspace/repo-url': `${gitea.host}?owner=platform&repo=gitops`,
  });
});

it('runs every action without its optional inputs, and no generated value shows in a run, a dry run or an error', async () => {
  const random = jest.spyOn(crypto, 'randomBytes');
  const done = await scaffolder.run('bare', { repoUrl, last: 'wiki' });
  const failed = await scaffolder.run('bare', { repoUrl, last: 'bare' });
  const dry = await scaffolder.dryRun('bare', { repoUrl, last: 'wiki' });

  expect(done.error).toBeUndefined();
  expect(failed.error).toContain('exists without b');
  for (const { content } of [done.text[0], dry.output.text[0]]) {
    expect(content).toContain(
      'Add `k8s/apps/bare/demo/backups/secret-restic.yaml`',
    );
  }

  const files = dry.directoryContents.map((file: any) =>
    atob(file.base64Content),
  );
  const everything =
    JSON.stringify([done, failed, dry.log, dry.output, files]) +
    (await records());
  const values = random.mock.results
    .map(({ value }) => value?.toString('hex'))
    .filter(hex => hex?.length === 64);
  expect(values.length).toBeGreaterThan(18);
  expect(values.filter(hex => everything.includes(hex))).toEqual([]);
});
