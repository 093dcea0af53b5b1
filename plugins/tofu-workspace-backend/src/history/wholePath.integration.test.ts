import { kinds, ref, startControlPlane, startMinio, waitFor } from 'sandbox';
import { installApp } from '../service/__testUtils__/installApp';
import { startBackend } from '../service/__testUtils__/startBackend';

jest.setTimeout(240_000);

const OLD = 'restic-hz-wiki-0a1b2c3d';
const NEW = 'restic-hz-wiki-ffffffff';

let cluster;
let minio;
let backend;

const get = async route => (await backend.call('admin', `GET ${route}`)).json;
const events = async () =>
  (await get('/apps/talos/wiki/timeline')).events?.map(({ type }) => type) ??
  [];
const codes = async () =>
  (await get('/apps/talos/wiki')).findings.map(({ code }) => code);
const leftovers = async () =>
  (await get('/leftovers')).items.map(({ leftover }) => leftover);
const until = (what, holds) => waitFor(what, holds, { timeoutMs: 90_000 });

beforeAll(async () => {
  cluster = await startControlPlane();
  minio = await startMinio();
  await minio.createBucket(OLD);
  await installApp(cluster.admin, 'wiki', OLD);
  const { endpoint, accessKeyId, secretAccessKey } = minio;
  const aliases = ['fsn1.your-objectstorage.com'];
  backend = await startBackend(
    {
      clusters: [{ name: 'talos', kubeconfig: cluster.readerKubeconfig }],
      history: { intervalSeconds: 1, notifications: false },
      probes: {
        s3: [{ endpoint, accessKeyId, secretAccessKey, aliases }],
        viewedMaxAgeSeconds: 0.1,
      },
    },
    [],
  );
  // The connection imports its client lazily, which Jest forbids between a hook and a test.
  await until(
    'the cluster',
    async () => (await get('/apps/talos/wiki')).freshness?.live,
  );
});
afterAll(async () => {
  await backend?.stop();
  await Promise.all([cluster?.stop(), minio?.stop()]);
});

it('follows a real cluster through a new suffix, a moved state and a deletion', async () => {
  const workspace = ref(kinds.workspace, 'workspace', 'wiki');
  await until('the first record', async () => (await events()).length);

  await installApp(cluster.admin, 'wiki', NEW);
  await until('the suffix finding', async () =>
    (await codes()).includes('bucket-suffix-changed'),
  );
  await until('the probe', async () => (await leftovers())[0]?.confirmedAt);
  expect(await leftovers()).toMatchObject([{ type: 'bucket', name: OLD }]);

  await minio.deleteBucket(OLD);
  await until(
    'the finding to clear',
    async () => !(await codes()).includes('bucket-suffix-changed'),
  );

  await cluster.admin.patch(workspace, {
    metadata: { annotations: { 'crossplane.io/external-name': 'moved' } },
  });
  await until('the state finding', async () =>
    (await codes()).includes('state-moved'),
  );

  await minio.createBucket(NEW);
  await cluster.admin.delete(ref(kinds.schedule, 'daily', 'wiki'));
  await cluster.admin.delete(ref(kinds.tofuWorkspace, 'workspace', 'wiki'));
  await cluster.admin.delete(workspace);
  await until('the leftover', async () =>
    (await leftovers()).some(each => each.name === NEW && each.confirmedAt),
  );

  expect(await leftovers()).toHaveLength(1);
  expect(
    (await events()).filter(type => type !== 'status-changed').reverse(),
  ).toEqual([
    'first-seen',
    'resource-removed',
    'resource-added',
    'suffix-changed',
    'state-moved',
    'resource-removed',
  ]);
});
