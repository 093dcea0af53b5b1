import crypto from 'node:crypto';
import {
  BLOG,
  bucketsOf,
  Checkout,
  COMPONENT,
  type Files,
  fixture,
  namespaceYaml,
  NOTES,
  ofKind,
  useCheckouts,
  WIKI,
} from '../__testUtils__/Checkout';

jest.setTimeout(120_000);
useCheckouts();
afterEach(() => jest.restoreAllMocks());

const ADD = 'tofu:backups:add';
const blog = { app: 'blog' };
const HEAD = 'namespace: blog\nresources: [namespace.yaml]\n';
const SHARED = `${COMPONENT}components: [../../../../components/backups/talos]\n`;
const SUFFIX = `${BLOG}/backups/transformer-bucket-name.yaml`;
const transformer = () =>
  fixture.files[`${WIKI}/backups/transformer-bucket-name.yaml`].replace(
    /-wiki-\w+/,
    '-blog-0123abcd',
  );

it('adds up with the workspace to one change set, and announces the buckets that kustomize renders', async () => {
  const checkout = new Checkout();
  await checkout.run('tofu:workspace:add', { app: 'notes' });
  const output = await checkout.run(ADD, { app: 'notes' });

  expect(
    Object.keys(checkout.tree(`${output.changesPath}/${NOTES}`)).sort(),
  ).toEqual([
    'backups/kustomization.yaml',
    'backups/secret-restic.yaml',
    'backups/transformer-bucket-name.yaml',
    'kustomization.yaml',
    'workspace/kustomization.yaml',
    'workspace/secret-workspace.yaml',
  ]);
  const buckets = bucketsOf(await checkout.build(NOTES));
  const suffix = buckets[0].slice('restic-b2'.length);
  expect(suffix).toMatch(/^-notes-[0-9a-f]{8}$/);
  expect(buckets).toEqual([`restic-b2${suffix}`, `restic-hz${suffix}`]);
  expect(output.summary.match(/(?<=- Bucket `).*(?=`)/g).sort()).toEqual(
    buckets,
  );
  expect(output.summary.match(/^### .*/gm)).toEqual([
    '### Workspace',
    '### Backups',
    '### What to expect after the merge',
    '### Files',
  ]);
  const secret = await checkout.decrypt(`${NOTES}/backups/secret-restic.yaml`);
  expect(secret.metadata.name).toBe('restic-password');
  expect(secret.stringData.password).toMatch(/^[0-9a-f]{64}$/);
  expect((await checkout.run(ADD, { app: 'notes' })).changed).toBe(false);
});

it('draws again when the suffix is in the repository', async () => {
  const checkout = new Checkout({ 'elsewhere/a.yaml': 'bucket: x-00000000\n' });
  const { randomBytes } = crypto;
  const draws = ['00000000', '11111111'];
  jest
    .spyOn(crypto, 'randomBytes')
    .mockImplementation(size =>
      size === 4 ? Buffer.from(draws.shift()!, 'hex') : randomBytes(size),
    );
  await checkout.run(ADD, blog);
  expect(checkout.yaml(SUFFIX).suffix).toBe('-blog-11111111');
});

it('keeps bucket names within 63 characters, and namespaces the Schedules itself if need be', async () => {
  const app = `${'a'.repeat(43)}-${'b'.repeat(19)}`;
  const path = `k8s/apps/${app}/talos`;
  const checkout = new Checkout({
    [`${path}/kustomization.yaml`]: 'resources: [namespace.yaml]\n',
    [`${path}/namespace.yaml`]: namespaceYaml(app),
  });
  await checkout.run('tofu:workspace:add', { app });
  await checkout.run(ADD, { app });
  const objects = await checkout.build(path);
  expect(bucketsOf(objects)[0]).toMatch(/^restic-b2-a{43}-[0-9a-f]{8}$/);
  expect(ofKind(objects, 'Schedule').map(o => o.metadata.namespace)).toEqual([
    app,
    app,
  ]);
});

it.each<[string, () => Files]>([
  ['unlisted, with no wrapper', () => ({ [SUFFIX]: transformer() })],
  [
    'under another name',
    () => ({ [`${BLOG}/backups/names.yml`]: transformer() }),
  ],
  [
    'beside the overlay’s files',
    () => ({ [`${BLOG}/names.yaml`]: transformer() }),
  ],
  [
    'inline',
    () => ({
      [`${BLOG}/backups/kustomization.yaml`]: `${SHARED}transformers: [${JSON.stringify(transformer())}]\n`,
    }),
  ],
  [
    'set in the wrapper by patches that name no kind',
    () => ({
      [`${BLOG}/backups/kustomization.yaml`]: `${SHARED}patches:
- target: {name: schedule-hetzner}
  patch: '- {op: add, path: /spec/backend/s3/bucket, value: restic-hz-blog-0123abcd}'
- target: {name: schedule-backblaze}
  patch: '- {op: add, path: /spec/backend/s3/bucket, value: restic-b2-blog-0123abcd}'\n`,
    }),
  ],
  [
    'set by a patch',
    () => ({
      [`${BLOG}/kustomization.yaml`]: `${HEAD}components: [workspace]\npatches:
- target: {kind: Schedule, name: schedule-hetzner}
  patch: '- {op: add, path: /spec/backend/s3/bucket, value: restic-hz-blog-0123abcd}'
- target: {kind: Schedule, name: schedule-backblaze}
  patch: '- {op: add, path: /spec/backend/s3/bucket, value: restic-b2-blog-0123abcd}'\n`,
    }),
  ],
])('keeps a suffix that is %s', async (_, files) => {
  const checkout = new Checkout(files());
  await checkout.run(ADD, blog);
  expect(bucketsOf(await checkout.build(BLOG))).toEqual([
    'restic-b2-blog-0123abcd',
    'restic-hz-blog-0123abcd',
  ]);
});

it('keeps a password under another name, and warns that live Schedules get new buckets', async () => {
  const password = fixture.files[`${WIKI}/backups/secret-restic.yaml`];
  const checkout = new Checkout({
    [`${BLOG}/kustomization.yaml`]: `${HEAD}components: [workspace, k8up]\n`,
    [`${BLOG}/k8up/kustomization.yaml`]: SHARED,
    [`${BLOG}/k8up/repo.yaml`]: password,
  });
  const { summary } = await checkout.run(ADD, blog);
  const [secret] = ofKind(await checkout.build(BLOG), 'Secret');
  expect(password).toContain(secret.stringData.password);
  expect(summary).toContain('the Schedules had no suffix');
});

it.each<[string, string, () => Files, string]>([
  [
    'an app without a workspace',
    'notes',
    () => ({}),
    'Run tofu:workspace:add first',
  ],
  [
    'to rename the bucket of another Schedule',
    'blog',
    () => ({
      [`${BLOG}/kustomization.yaml`]:
        'namespace: blog\nresources: [namespace.yaml, db.yaml]\ncomponents: [workspace]\n',
      [`${BLOG}/db.yaml`]:
        'kind: Schedule\nmetadata: {name: db}\nspec: {backend: {s3: {bucket: dumps}}}\n',
    }),
    `${BLOG}/db.yaml:1: The bucket suffix would rename`,
  ],
  [
    'to replace a damaged suffix',
    'blog',
    () => ({ [SUFFIX]: 'suffix: -blog-0123abcd\n' }),
    'is never replaced',
  ],
  [
    'to guess among two suffixes',
    'blog',
    () => ({ [SUFFIX]: transformer(), [`${BLOG}/old.yaml`]: transformer() }),
    'neither is listed',
  ],
  [
    'a name that Backblaze reserves',
    'blog',
    () => {
      const path = 'k8s/components/backups/base/schedule-backblaze.yaml';
      return { [path]: fixture.files[path].replace('restic-b2', 'b2-restic') };
    },
    'not starting with "b2-"',
  ],
])('refuses %s', async (_, app, files, expected) => {
  expect(await new Checkout(files()).refusal(ADD, { app })).toContain(expected);
});

it("follows a platform's own kind and Schedule label", async () => {
  const renamed = Object.entries(fixture.files).map(([path, text]) => [
    path,
    text
      .replaceAll('TofuWorkspace', 'AppInfra')
      .replaceAll('crossplane-workspace:', 'acme.io/bucket:'),
  ]);
  const checkout = new Checkout({}, Object.fromEntries(renamed));
  const workspace = { kind: 'AppInfra', scheduleLabel: 'acme.io/bucket=true' };
  checkout.config = { workspace };
  await checkout.run('tofu:workspace:add', { app: 'notes' });
  const { summary } = await checkout.run(ADD, { app: 'notes' });

  const objects = await checkout.build(NOTES);
  expect(objects.map(({ kind }) => kind)).toContain('AppInfra');
  expect(summary.match(/(?<=- Bucket `).*(?=`)/g).sort()).toEqual(
    bucketsOf(objects),
  );
});
