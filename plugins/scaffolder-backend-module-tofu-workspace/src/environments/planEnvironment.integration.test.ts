import {
  bucketsOf,
  Checkout,
  type Files,
  fixture,
  ofKind,
  useCheckouts,
  WIKI,
  wired,
  wiringOf,
} from '../__testUtils__/Checkout';

jest.setTimeout(120_000);
useCheckouts();

const ADD = 'tofu:environment:add';
const demo = { app: 'wiki', newEnvironment: 'demo' };
const DEMO = 'k8s/apps/wiki/demo';
const BASE = 'k8s/apps/wiki/base';
const overlay = (resources: string, rest = ''): Files => ({
  [`${WIKI}/kustomization.yaml`]: `namespace: wiki\nresources: [namespace.yaml, ${resources}]\ncomponents: [workspace, backups]\n${rest}`,
});
const hostnamesOf = (objects: any[]) =>
  ofKind(objects, 'HTTPRoute').flatMap(({ spec }) => spec.hostnames);
const annotationOf = (checkout: Checkout) =>
  checkout.yaml('k8s/apps/wiki/catalog-info.yaml').metadata.annotations[
    'tofu-workspace/namespace'
  ];

it('gives a demo its own namespace, hostname, passphrase, password and buckets', async () => {
  const checkout = new Checkout();
  const source = checkout.tree(WIKI);
  const { namespace } = await checkout.run(ADD, demo);
  await checkout.run('tofu:entity:annotate', {
    app: namespace,
    environment: 'demo',
  });

  const objects = await checkout.build(DEMO);
  expect(wiringOf(objects)).toEqual(wired('wiki-demo'));
  expect(hostnamesOf(objects)).toEqual(['wiki-demo.int.example.com']);
  const [bucket] = bucketsOf(objects);
  expect(bucket).toMatch(/^restic-b2-wiki-[0-9a-f]{8}$/);
  expect(bucketsOf(await checkout.build(WIKI))).not.toContain(bucket);
  for (const file of [
    'workspace/secret-workspace.yaml',
    'backups/secret-restic.yaml',
  ]) {
    const [ours, theirs] = await Promise.all(
      [DEMO, WIKI].map(path => checkout.decrypt(`${path}/${file}`)),
    );
    expect(ours.stringData).not.toEqual(theirs.stringData);
  }
  expect(await checkout.build('k8s/clusters/talos')).toContainEqual(
    expect.objectContaining({
      metadata: expect.objectContaining({ name: 'wiki-demo' }),
      spec: expect.objectContaining({ path: `./${DEMO}` }),
    }),
  );
  expect(annotationOf(checkout)).toBe('wiki, wiki-demo');
  expect(checkout.tree(WIKI)).toEqual(source);
  expect((await checkout.run(ADD, demo)).changed).toBe(false);
});

it('finds the demo by its namespace and its cluster’s environment, and acts on it alone', async () => {
  const checkout = new Checkout();
  await checkout.run(ADD, { app: 'blog', newEnvironment: 'demo' });
  const source = checkout.tree('k8s/apps/blog/talos');
  await checkout.run('tofu:backups:add', {
    app: 'blog-demo',
    environment: 'talos',
  });
  expect(bucketsOf(await checkout.build('k8s/apps/blog/demo'))).toHaveLength(2);
  expect(checkout.tree('k8s/apps/blog/talos')).toEqual(source);
  expect(
    await checkout.refusal('tofu:backups:add', {
      app: 'blog-demo',
      environment: 'staging',
    }),
  ).toContain('no overlay here');
});

it('moves to a cluster that has shared components of its own, and is listed there', async () => {
  const checkout = new Checkout();
  const { namespace } = await checkout.run(ADD, {
    app: 'wiki',
    newEnvironment: 'staging',
  });
  const objects = await checkout.build('k8s/apps/wiki/staging');
  expect(namespace).toBe('wiki');
  expect(ofKind(objects, 'TofuWorkspace')[0].spec.state.cluster).toBe(
    'staging',
  );
  expect(hostnamesOf(objects)).toEqual(['wiki-staging.int.example.com']);
  const listed = await checkout.build('k8s/clusters/staging');
  expect(listed.map(({ spec }) => spec.path)).toEqual([
    './k8s/apps/wiki/staging',
  ]);
});

it('is never listed on the cluster that it was copied from', async () => {
  const checkout = new Checkout({ 'k8s/clusters/staging': null });
  const before = checkout.tree('k8s/clusters');
  const { summary } = await checkout.run(ADD, {
    app: 'wiki',
    newEnvironment: 'staging',
  });
  expect(checkout.tree('k8s/clusters')).toEqual(before);
  expect(summary).toContain('does not show how Flux picks up apps');
});

it('leaves every secret behind, and says which', async () => {
  const checkout = new Checkout({
    ...overlay(
      'db.yaml, es.yaml',
      'secretGenerator: [{name: g, envs: [a.env], literals: [b=hidden-literal]}]\n',
    ),
    [`${WIKI}/db.yaml`]:
      'apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {a: hidden-plain}\n',
    [`${WIKI}/es.yaml`]:
      'kind: ExternalSecret\nmetadata: {name: hidden-external}\n',
    [`${WIKI}/a.env`]: 'a=hidden-env\n',
    [`${WIKI}/notes.txt`]: 'hidden ENC[AES256_GCM,data:x]\n',
  });
  const { summary } = await checkout.run(ADD, demo);
  expect(JSON.stringify(checkout.tree(DEMO))).not.toContain('hidden');
  expect(
    ofKind(await checkout.build(DEMO), 'Secret').map(o => o.metadata.name),
  ).toEqual(['restic-password', 'tofu-encryption']);
  expect(summary).toContain(
    'own for `a.env`, `db.yaml`, `es.yaml`, `notes.txt`, `secretGenerator g`.',
  );
});

it('patches the hostname of a route in a shared base, and announces that one', async () => {
  const checkout = new Checkout({
    ...overlay('../base'),
    [`${WIKI}/httproute.yaml`]: null,
    [`${BASE}/kustomization.yaml`]: 'resources: [route.yaml]\n',
    [`${BASE}/route.yaml`]: fixture.files[`${WIKI}/httproute.yaml`],
  });
  const { summary } = await checkout.run(ADD, demo);
  expect(hostnamesOf(await checkout.build(DEMO))).toEqual([
    'wiki-demo.int.example.com',
  ]);
  expect(summary.match(/DNS record `.*/g)).toEqual([
    'DNS record `wiki-demo.int.example.com`',
  ]);
});

it.each<[string, object, () => Files, string]>([
  [
    'the namespace of another environment',
    { namespace: 'wiki' },
    () => ({}),
    'would share their state',
  ],
  [
    'the environment it starts from',
    { newEnvironment: 'talos' },
    () => ({}),
    'is the environment to start from',
  ],
  ['edge', { newEnvironment: 'edge' }, () => ({}), 'carry no workspace'],
  [
    'a passphrase in a shared base',
    {},
    () => ({
      ...overlay('../base'),
      [`${BASE}/kustomization.yaml`]: 'resources: [key.yaml]\n',
      [`${BASE}/key.yaml`]:
        fixture.files[`${WIKI}/workspace/secret-workspace.yaml`],
    }),
    'would share the Secret tofu-encryption',
  ],
  [
    'a bucket that a patch names',
    {},
    () =>
      overlay(
        'httproute.yaml',
        'patches: [{target: {kind: Schedule}, patch: "- {op: add, path: /spec/backend/s3/bucket, value: x}"}]',
      ),
    'This names a bucket',
  ],
  [
    'an app that is being retired',
    {},
    () =>
      overlay(
        'httproute.yaml',
        'patches: [{target: {kind: TofuWorkspace}, patch: "- {op: add, path: /spec/retainBuckets, value: false}"}]',
      ),
    'retires the app',
  ],
  [
    'a Secret that shares its file',
    {},
    () => ({ [`${WIKI}/mixed.yaml`]: 'kind: Service\n---\nkind: Secret\n' }),
    `${WIKI}/mixed.yaml:3: This Secret must not be copied`,
  ],
  [
    'a ConfigMap made from an encrypted file',
    {},
    () => ({
      ...overlay(
        'httproute.yaml',
        'configMapGenerator: [{name: c, files: [a.txt]}]',
      ),
      [`${WIKI}/a.txt`]: 'ENC[AES256_GCM,data:x]',
    }),
    'holds secrets and is never copied',
  ],
])('refuses %s', async (_, input, files, expected) => {
  expect(
    await new Checkout(files()).refusal(ADD, { ...demo, ...input }),
  ).toContain(expected);
});

it('refuses a cluster in config that has no shared components', async () => {
  const checkout = new Checkout();
  checkout.config = { environments: { demo: { cluster: 'far-away' } } };
  expect(await checkout.refusal(ADD, demo)).toContain(
    'components/backups/demo: The shared component is missing',
  );
});
