import {
  type ControlPlane,
  installCrds,
  kinds,
  poolCrds,
  ref,
  startControlPlane,
  waitFor,
} from 'sandbox';
import { VIEW_NAMES } from '../overview/views';
import { operations } from '../schema/__testUtils__/checkResponse';
import { entity, installApp } from './__testUtils__/installApp';
import { type Backend, startBackend } from './__testUtils__/startBackend';

jest.setTimeout(240_000);

const SHARED_BUCKET = 'restic-hz-wiki-0a1b2c3d';
const ACTIONS = 'POST /.backstage/actions/v1/actions/tofu-workspace';

const entities = [
  entity('wiki', 'team-a'),
  entity('blog', 'team-a'),
  entity('payroll', 'team-b'),
  entity('ledger', 'team-b'),
  entity('squatter', 'team-c', 'ledger'),
  entity('vault', 'team-a', 'vault', { hidden: 'true' }),
  entity('planned', 'team-a'),
  entity('elsewhere', 'team-a', 'edge/wiki'),
  entity('typo', 'team-a', 'Not A Namespace'),
];

let cluster: ControlPlane;
let backend: Backend;

async function start(more: object = {}) {
  const clusters = [{ name: 'talos', kubeconfig: cluster.adminKubeconfig }];
  const started = await startBackend(
    { clusters, history: { intervalSeconds: 1 }, ...more },
    entities,
  );
  await waitFor('the catalog and the cluster', async () => {
    const { json } = await started.call('admin', 'GET /coverage');
    const wiki = await started.call(
      'admin',
      'GET /entities/component/default/wiki',
    );
    const apps = await started.call('admin', 'GET /apps?owner=user:team-b');
    return (
      json?.complete &&
      json.matched >= 3 &&
      wiki.json.apps?.[0]?.entities[0].owners.length &&
      apps.json.matched === 2
    );
  });
  return started;
}

const get = async (user: string, route: string) =>
  (await backend.call(user, `GET ${route}`)).json;
const namespacesFor = async (user: string, route = '/apps?sort=app') =>
  (await get(user, route)).items.map((row: any) => row.namespace);
const verdict = (user: string, namespace: string, environment = 'talos') =>
  backend.call(user, 'POST /verdicts', { environment, namespace });

beforeAll(async () => {
  cluster = await startControlPlane();
  const { admin } = cluster;
  await installApp(admin, 'wiki', SHARED_BUCKET);
  await installApp(admin, 'payroll', SHARED_BUCKET);
  for (const name of ['blog', 'ledger', 'vault', 'orphan']) {
    await installApp(admin, name, `restic-hz-${name}-0a1b2c3d`);
  }
  await installCrds(admin, poolCrds());
  await admin.apply({
    ...ref(
      { apiVersion: 'crossplane.c5c3.io/v1alpha1', kind: 'StorageCluster' },
      'ceph',
      'wiki',
    ),
    spec: {},
  });
  await admin.apply({
    ...ref(
      { apiVersion: 'c5c3.io/v1alpha1', kind: 'OpenStackCluster' },
      'payroll-cloud',
      'payroll',
    ),
    spec: { storageClusters: ['ceph'] },
  });
});
afterAll(() => cluster?.stop());

describe('under an owners-only policy', () => {
  beforeAll(async () => {
    const versions = ['v1alpha1'];
    backend = await start({
      composites: [
        {
          group: 'c5c3.io',
          versions,
          kind: 'XOpenStackCluster',
          claim: { kind: 'OpenStackCluster' },
          references: [
            { field: 'spec.storageClusters', kind: 'XStorageCluster' },
          ],
        },
        {
          group: 'crossplane.c5c3.io',
          versions,
          kind: 'XStorageCluster',
          claim: { kind: 'StorageCluster' },
        },
      ],
    });
  });
  afterAll(() => backend?.stop());

  it('shows an owner their app, without the module', async () => {
    const { text, json } = await backend.call(
      'team-a',
      'GET /entities/Component/default/blog',
    );
    expect(json.apps).toMatchObject([
      {
        cluster: 'talos',
        status: 'ready',
        buckets: [{ name: 'restic-hz-blog-0a1b2c3d', guard: 'on' }],
      },
    ]);
    expect(text).not.toContain('required_providers');
  });

  it('lists for each viewer the apps of the entities that they may read', async () => {
    expect(await namespacesFor('admin')).toEqual([
      'blog',
      'ledger',
      'orphan',
      'payroll',
      'vault',
      'wiki',
    ]);
    expect(await namespacesFor('auditor')).toEqual([
      'blog',
      'ledger',
      'payroll',
      'wiki',
    ]);
    expect(await namespacesFor('team-a')).toEqual(['blog', 'wiki']);
    expect(await get('nobody', '/apps')).toMatchObject({
      items: [],
      totals: { apps: 0 },
    });
  });

  it("names another team's app in no answer, total or finding", async () => {
    const requests: [string, object?][] = [
      ['GET /entities/component/default/wiki'],
      ['GET /apps/talos/wiki'],
      ['GET /apps/talos/wiki/timeline'],
      ['POST /verdicts', { environment: 'talos', namespace: 'wiki' }],
      [
        `${ACTIONS}:get-app-report/invoke`,
        { cluster: 'talos', namespace: 'wiki' },
      ],
      [`${ACTIONS}:find-owner/invoke`, { name: SHARED_BUCKET }],
      ...VIEW_NAMES.flatMap((view): [string][] => [
        [`GET /${view}`],
        [`GET /export/${view}`],
      ]),
    ];
    const leaks = async (user: string) => {
      const found: string[] = [];
      for (const [request, body] of requests) {
        const { status, text } = await backend.call(user, request, body);
        expect([request, status]).toEqual([request, 200]);
        if (/payroll|team-b|ledger|orphan|vault/.test(text))
          found.push(request);
      }
      return found;
    };
    expect(await leaks('team-a')).toEqual([]);
    expect(await leaks('admin')).toEqual(
      expect.arrayContaining([0, 1, 3, 4, 5].map(i => requests[i][0])),
    );
  });

  it('still tells an owner that someone else claims their bucket and uses their pool', async () => {
    const related = async (user: string) =>
      (await get(user, '/apps/talos/wiki')).findings.find(
        (each: any) => each.code.startsWith('bucket') && each.related,
      ).related;
    expect(await related('team-a')).toEqual([]);
    expect(await related('admin')).toEqual([
      { cluster: 'talos', namespace: 'payroll' },
    ]);
    expect(
      (await get('admin', '/apps/talos/wiki')).claims[0].consumers,
    ).toMatchObject([{ name: 'payroll-cloud' }]);
    expect(
      (await get('team-a', '/apps/talos/wiki')).claims[0].consumers,
    ).toEqual([]);
  });

  it.each([
    ['team-a', 'GET /entities/component/default/payroll', 403],
    ['team-a', 'GET /entities/component/default/vault', 404],
    ['team-a', 'GET /apps/talos/payroll/timeline', 403],
    ['team-a', 'GET /apps/talos/vault', 403],
    ['auditor', 'GET /apps/talos/orphan', 403],
    ['auditor', 'GET /clusters', 403],
    ['admin', 'GET /clusters', 200],
    ['admin', 'GET /apps/edge/wiki', 404],
    ['', 'GET /apps', 401],
  ])('answers "%s" on %s with %d', async (user, request, status) => {
    expect((await backend.call(user, request)).status).toBe(status);
  });

  it('refuses alike whether or not the app exists', async () => {
    const { error } = await get('team-a', '/apps/talos/payroll');
    expect(error.name).toBe('NotAllowedError');
    expect((await get('team-a', '/apps/talos/nothing')).error).toEqual(error);
    const body = { cluster: 'talos', namespace: 'payroll' };
    const action = await backend.call(
      'team-a',
      `${ACTIONS}:get-app-report/invoke`,
      body,
    );
    expect(action.status).toBe(403);
  });

  it.each([
    ['team-a', 'blog', 200],
    ['admin', 'orphan', 200],
    ['auditor', 'blog', 403],
    ['team-b', 'blog', 403],
    ['team-a', 'orphan', 403],
    ['team-a', 'vault', 403],
    ['team-b', 'ledger', 409],
    ['admin', 'ledger', 409],
  ])(
    'answers %s, who wants a verdict on %s, with %d',
    async (user, namespace, status) => {
      expect((await verdict(user, namespace)).status).toBe(status);
    },
  );

  it('flags a namespace that different owners claim, without naming them', async () => {
    const { text, json } = await backend.call(
      'team-b',
      'GET /entities/component/default/ledger',
    );
    expect(json.apps[0].findings).toContainEqual(
      expect.objectContaining({ code: expect.stringMatching(/owner/) }),
    );
    expect(text).not.toMatch(/squatter|team-c/);
  });

  it('shows where the clusters and the catalog disagree', async () => {
    const { items } = await get('admin', '/coverage?sort=app');
    expect(items).toMatchObject([
      { cluster: 'talos', namespace: 'orphan', gap: 'no-entity' },
      { cluster: '', namespace: 'planned', gap: 'no-namespace' },
      { cluster: 'edge', namespace: 'wiki', status: 'unknown' },
    ]);
    const of = (name: string) =>
      get('team-a', `/entities/component/default/${name}`);
    expect(await of('planned')).toEqual({ apps: [] });
    expect((await of('elsewhere')).apps).toMatchObject([
      { cluster: 'edge', status: 'unknown' },
    ]);
    expect((await of('typo')).error.message).toContain(
      'holds "Not A Namespace"',
    );
  });

  it.each([
    ['/apps?limit=0', 'limit'],
    ['/apps?limit=many', 'limit'],
    ['/apps?status=green', 'status'],
    ['/apps?search=a&search=b', 'search'],
    ['/apps?owner=group:', 'owner'],
    ['/apps?cursor=x', 'cursor'],
    ['/buckets?colour=red', 'colour'],
    ['/apps/talos/Wiki', 'namespace'],
    ['/export/secrets', 'view'],
  ])('refuses %s and names the parameter', async (route, name) => {
    expect(await get('admin', route)).toMatchObject({
      response: { statusCode: 400 },
      error: { message: expect.stringContaining(`parameter ${name}`) },
    });
  });

  it('signals a change without naming the app, and counts it in the metrics', async () => {
    backend.signals.length = 0;
    await cluster.admin.patch(ref(kinds.workspace, 'workspace', 'ledger'), {
      metadata: { annotations: { 'crossplane.io/paused': 'true' } },
    });
    await waitFor(
      'the row',
      async () => (await namespacesFor('admin', '/apps?status=paused')).length,
    );
    await waitFor('the signal', () => backend.signals.length);
    expect(backend.signals[0]).toEqual({
      recipients: { type: 'broadcast' },
      channel: 'tofu-workspace',
      message: {},
    });
    expect(backend.measure('tofu_workspace.apps')).toContainEqual({
      cluster: 'talos',
      status: 'paused',
      value: 1,
    });
    expect(backend.measure('tofu_workspace.mirror.lag')).toContainEqual(
      expect.objectContaining({
        cluster: 'talos',
        kind: 'Workspace',
        value: expect.any(Number),
      }),
    );
  });

  it('lists the bucket of an app that is gone until someone permitted dismisses it', async () => {
    await waitFor(
      'the record',
      async () =>
        (await get('admin', '/apps/talos/blog/timeline')).events.length,
    );
    await cluster.admin.delete(ref(kinds.schedule, 'daily', 'blog'));
    await cluster.admin.delete(ref(kinds.tofuWorkspace, 'workspace', 'blog'));
    await cluster.admin.delete(ref(kinds.workspace, 'workspace', 'blog'));
    const { leftover } = await waitFor(
      'the leftover',
      async () => (await get('team-a', '/leftovers')).items[0],
    );
    expect(leftover.name).toBe('restic-hz-blog-0a1b2c3d');

    const dismiss = async (user: string) =>
      (await backend.call(user, `DELETE /leftovers/${leftover.id}`)).status;
    expect([
      await dismiss('team-b'),
      await dismiss('auditor'),
      await dismiss('team-a'),
    ]).toEqual([404, 403, 204]);
    expect(await namespacesFor('admin', '/leftovers')).toEqual([]);
  });

  it('has answered every operation of openapi.yaml as described', () => {
    expect([...backend.operations].sort()).toEqual([...operations].sort());
  });
});

describe('when the Namespace must name the entity back', () => {
  beforeAll(async () => {
    backend = await start({
      permissions: { requireNamespaceAnnotation: true, cacheSeconds: 0 },
    });
  });
  afterAll(() => backend?.stop());

  it('gives nothing to an entity that merely claims the namespace', async () => {
    const { error } = await get(
      'team-c',
      '/entities/component/default/squatter',
    );
    expect(error.message).toContain(
      'tofu-workspace/entity: component:default/squatter',
    );
    expect(await namespacesFor('team-c')).toEqual([]);
    expect((await verdict('team-c', 'ledger')).status).toBe(403);
  });

  it('lets the real owner go on', async () => {
    expect((await verdict('team-b', 'ledger')).status).toBe(200);
  });

  it('shows no app as ready once the cluster is gone', async () => {
    expect(await namespacesFor('admin', '/apps?status=ready')).not.toEqual([]);
    await cluster.killApiServer();
    await waitFor(
      'the rows',
      async () => !(await namespacesFor('admin', '/apps?status=ready')).length,
    );
    expect(await get('admin', '/apps')).toMatchObject({
      complete: false,
      matched: 6,
    });
    const { report } = (await verdict('team-b', 'payroll')).json;
    expect(report).toMatchObject({
      status: 'unknown',
      freshness: { live: false },
      buckets: [{ name: SHARED_BUCKET }],
    });
  });
});

it.each([
  [
    { permissions: { cacheSeconds: 'long' } },
    'tofuWorkspace.permissions.cacheSeconds: Expected number',
  ],
  [
    { environments: { talos: {} } },
    'tofuWorkspace.environments.talos.cluster: Required',
  ],
])('does not start with %j, and says why', async (config, message) => {
  await expect(startBackend(config, [])).rejects.toThrow(message);
});
