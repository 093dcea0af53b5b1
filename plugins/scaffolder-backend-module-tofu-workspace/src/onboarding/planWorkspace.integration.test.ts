import { run } from 'sandbox';
import {
  BLOG,
  Checkout,
  COMPONENT,
  type Files,
  fixture,
  namespaceYaml,
  NOTES,
  ofKind,
  useCheckouts,
  WIKI,
  wired,
  wiringOf,
} from '../__testUtils__/Checkout';

jest.setTimeout(120_000);
useCheckouts();

const ADD = 'tofu:workspace:add';
const notes = { app: 'notes' };
const OVERLAY = `${NOTES}/kustomization.yaml`;
const WRAPPER = `${NOTES}/workspace/kustomization.yaml`;
const SECRET = `${NOTES}/workspace/secret-workspace.yaml`;
const HEAD = 'namespace: notes\nresources:\n  - namespace.yaml\n';
const SHARED = `${COMPONENT}components:\n  - ../../../../components/workspace/talos\n`;
const encrypted = () =>
  fixture.files[`${WIKI}/workspace/secret-workspace.yaml`];

describe('adding a workspace', () => {
  it('is two new files and one entry, which kustomize builds and sops decrypts', async () => {
    const checkout = new Checkout();
    const output = await checkout.run(ADD, notes);

    expect(output).toMatchObject({ changed: true, deletedFiles: [] });
    expect(checkout.tree(output.changesPath)).toEqual({
      [OVERLAY]: `${fixture.files[OVERLAY]}components:\n  - workspace\n`,
      [WRAPPER]: `${SHARED}resources:\n  - secret-workspace.yaml\n`,
      [SECRET]: checkout.read(SECRET),
    });
    const objects = await checkout.build(NOTES);
    expect(wiringOf(objects)).toEqual(wired('notes'));
    const { passphrase } = (await checkout.decrypt(SECRET)).stringData;
    expect(passphrase).toMatch(/^[0-9a-f]{64}$/);
    expect(output.summary).toContain('DNS record `notes.int.example.com`');

    // As Flux does: after the build, without the MAC check.
    const applied = await run(
      'sops',
      ['decrypt', '--ignore-mac', '--filename-override', 'secret.json'],
      {
        input: JSON.stringify(ofKind(objects, 'Secret')[0]),
        env: { SOPS_AGE_KEY: fixture.identity },
      },
    );
    expect(JSON.parse(applied).stringData).toEqual({ passphrase });
  });

  it('changes nothing the second time', async () => {
    const checkout = new Checkout();
    const first = await checkout.run(ADD, notes);
    const before = checkout.tree();
    expect(await checkout.run(ADD, notes)).toEqual({
      ...first,
      changed: false,
    });
    expect(checkout.tree()).toEqual(before);
  });

  it.each([
    [
      '[network-policies, x, backups]',
      '[network-policies, workspace, x, backups]',
    ],
    ['[x, backups]', '[x, workspace, backups]'],
    ['[./x]', '[./x, ./workspace]'],
  ])('puts the entry in its place in %s', async (before, after) => {
    const checkout = new Checkout({
      [OVERLAY]: `${HEAD}components: ${before}\n`,
      ...Object.fromEntries(
        ['network-policies', 'x', 'backups'].map(name => [
          `${NOTES}/${name}/kustomization.yaml`,
          COMPONENT,
        ]),
      ),
    });
    await checkout.run(ADD, notes);
    expect(checkout.read(OVERLAY)).toBe(`${HEAD}components: ${after}\n`);
  });

  it.each<[string, Files]>([
    [
      'kustomization.yml',
      { [OVERLAY]: null, [`${NOTES}/kustomization.yml`]: HEAD },
    ],
    ['no namespace field', { [OVERLAY]: 'resources: [namespace.yaml]\n' }],
    [
      'its Namespace in a base with a name prefix',
      {
        [OVERLAY]: 'namespace: notes\nresources: [../base]\n',
        'k8s/apps/notes/base/kustomization.yaml':
          'namePrefix: x-\nresources: [ns.yaml]\n',
        'k8s/apps/notes/base/ns.yaml': namespaceYaml('notes'),
      },
    ],
    [
      'its Namespace in a component after the network policies',
      {
        [OVERLAY]: 'namespace: notes\ncomponents: [network-policies, ns]\n',
        [`${NOTES}/network-policies/kustomization.yaml`]: `${COMPONENT}labels: [{pairs: {a: b}}]\n`,
        [`${NOTES}/ns/kustomization.yaml`]: `${COMPONENT}resources: [ns.yaml]\n`,
        [`${NOTES}/ns/ns.yaml`]: namespaceYaml('notes'),
      },
    ],
    ['only the entry', { [OVERLAY]: `${HEAD}components: [./workspace]\n` }],
    ['only a bare wrapper', { [WRAPPER]: COMPONENT }],
    [
      'the shared component listed directly',
      {
        [OVERLAY]: `${HEAD}components: [../../../components/workspace/talos]\n`,
      },
    ],
  ])('works on an overlay with %s', async (_, files) => {
    const checkout = new Checkout(files);
    await checkout.run(ADD, notes);
    expect(wiringOf(await checkout.build(NOTES))).toEqual(wired('notes'));
    expect((await checkout.run(ADD, notes)).changed).toBe(false);
  });

  it.each(['\uFEFF', 'utf16le', 'utf16be'])(
    'keeps the encoding %j',
    async encoding => {
      const encode = (text: string) => {
        const marked = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
        const bytes = Buffer.from(
          marked,
          encoding.length > 1 ? 'utf16le' : 'utf8',
        );
        return encoding === 'utf16be' ? bytes.swap16() : bytes;
      };
      const checkout = new Checkout({ [OVERLAY]: encode(HEAD) });
      await checkout.run(ADD, notes);
      expect(checkout.bytes(OVERLAY)).toEqual(
        encode(`${HEAD}components:\n  - workspace\n`),
      );
      expect(wiringOf(await checkout.build(NOTES))).toEqual(wired('notes'));
    },
  );

  it.each(['./workspace', 'workspace/'])('takes %s as present', async entry => {
    const checkout = new Checkout({
      [`${BLOG}/kustomization.yaml`]: `namespace: blog\nresources: [namespace.yaml]\ncomponents: [${entry}]\n`,
    });
    expect((await checkout.run(ADD, { app: 'blog' })).changed).toBe(false);
  });

  it('warns when it writes a passphrase that was listed but lost', async () => {
    const checkout = new Checkout({
      [WRAPPER]: `${SHARED}resources: [key.secret.yaml]\n`,
    });
    const { summary, changedFiles } = await checkout.run(ADD, notes);
    expect(changedFiles).toEqual([
      OVERLAY,
      `${NOTES}/workspace/key.secret.yaml`,
    ]);
    expect(summary).toContain('was listed but missing');
  });

  it('warns when Flux would not decrypt', async () => {
    const path = 'k8s/clusters/talos/notes.yaml';
    const checkout = new Checkout({
      [path]: fixture.files[path].replace(/ {2}decryption:[^]*/, ''),
    });
    expect((await checkout.run(ADD, notes)).summary).toContain(
      `Flux must decrypt the Secrets:** \`${path}:1\``,
    );
  });

  it('keeps text from files as text in the description', async () => {
    const path = `${NOTES}/httproute.yaml`;
    const hostile = JSON.stringify('a` [x](http://y)\n# @all');
    const checkout = new Checkout({
      [path]: fixture.files[path].replace('notes.int.example.com', hostile),
    });
    expect((await checkout.run(ADD, notes)).summary).toContain(
      '- DNS record `` a` [x](http://y) # @all ``\n',
    );
  });
});

describe('a passphrase that exists', () => {
  it.each<[string, string, Files]>([
    ['unlisted, with no wrapper', SECRET, {}],
    ['under another name', `${NOTES}/workspace/old.yml`, { [WRAPPER]: SHARED }],
    ['without an extension', `${NOTES}/workspace/key`, {}],
    ['beside the overlay’s files', `${NOTES}/tofu.sops.yaml`, {}],
    [
      'in an unlisted wrapper of another name',
      `${NOTES}/tofu/key.yaml`,
      {
        [`${NOTES}/tofu/kustomization.yaml`]: `${SHARED}resources: [key.yaml]\n`,
      },
    ],
    [
      'in a base',
      'k8s/apps/notes/base/key.yaml',
      {
        [OVERLAY]: `${HEAD}  - ../base\n`,
        'k8s/apps/notes/base/kustomization.yaml': 'resources: [key.yaml]\n',
      },
    ],
  ])('is the one rendered when it is %s', async (_, path, files) => {
    const checkout = new Checkout({ ...files, [path]: encrypted() });
    await checkout.run(ADD, notes);
    const objects = await checkout.build(NOTES);
    expect(wiringOf(objects)).toEqual(wired('notes'));
    expect(checkout.read(path)).toBe(encrypted());
    expect(encrypted()).toContain(
      ofKind(objects, 'Secret')[0].stringData.passphrase,
    );
  });

  it.each<[string, Files]>([
    [
      'an ExternalSecret',
      {
        [OVERLAY]: `${HEAD}  - es.yaml\n`,
        [`${NOTES}/es.yaml`]:
          'kind: ExternalSecret\nmetadata: {name: x}\nspec: {target: {name: tofu-encryption}}\n',
      },
    ],
    [
      'a generator with encrypted input',
      {
        [OVERLAY]: `${HEAD}secretGenerator: [{name: tofu-encryption, envs: [key.env]}]\n`,
        [`${NOTES}/key.env`]: 'passphrase=ENC[AES256_GCM,data:x]\n',
      },
    ],
  ])('gets no rival when it comes from %s', async (_, files) => {
    const { changedFiles } = await new Checkout(files).run(ADD, notes);
    expect(changedFiles).toEqual([OVERLAY, WRAPPER]);
  });

  it('is not guessed among two', async () => {
    const checkout = new Checkout({
      [SECRET]: encrypted(),
      [`${SECRET}.bak`]: encrypted(),
    });
    expect(await checkout.refusal(ADD, notes)).toContain('lists neither');
  });
});

describe('names', () => {
  const renamed = (): Files => ({
    [WIKI]: null,
    [`${BLOG}/workspace`]: null,
    [`${BLOG}/kustomization.yaml`]:
      'namespace: blog\nresources: [namespace.yaml]\ncomponents: [tofu]\n',
    [`${BLOG}/tofu/kustomization.yaml`]: `${SHARED}resources: [secret.sops.yaml]\n`,
    [`${BLOG}/tofu/secret.sops.yaml`]: encrypted().replace(
      'passphrase',
      'TF_KEY',
    ),
  });

  it.each([
    ['a sibling', undefined, undefined, 'TF_KEY'],
    ['config before a sibling', 'configured', undefined, 'configured'],
    ['input before config', 'configured', 'given', 'given'],
  ])('come from %s', async (_, configured, given, expected) => {
    const checkout = new Checkout(renamed());
    checkout.config = { repository: { workspace: { secretKey: configured } } };
    await checkout.run(ADD, { ...notes, secretKey: given });
    const { stringData } = checkout.yaml(`${NOTES}/tofu/secret.sops.yaml`);
    expect(Object.keys(stringData)).toEqual([expected]);
  });

  it('follow a repository with another layout', async () => {
    const moved = Object.entries(fixture.files).map(([path, text]) => [
      path
        .replace(/^k8s\/apps\/(\w+)\/talos/, 'k8s/talos/apps/$1')
        .replace('k8s/', 'kubernetes/'),
      text,
    ]);
    const checkout = new Checkout({}, Object.fromEntries(moved));
    await checkout.run(ADD, notes);
    expect(
      wiringOf(await checkout.build('kubernetes/talos/apps/notes')),
    ).toEqual(wired('notes'));
  });

  it('work in a repository of one app, with a remote component', async () => {
    const checkout = new Checkout(
      {},
      {
        '.sops.yaml': fixture.files['.sops.yaml'],
        'deploy/talos/kustomization.yaml': HEAD,
        'deploy/talos/namespace.yaml': namespaceYaml('notes'),
      },
    );
    const url = 'https://git.example.com/a/b//workspace/{environment}?ref=v1';
    checkout.config = { repository: { workspace: { component: url } } };
    await checkout.run(ADD, notes);
    expect(
      checkout.yaml('deploy/talos/workspace/kustomization.yaml'),
    ).toMatchObject({
      components: ['https://git.example.com/a/b//workspace/talos?ref=v1'],
    });
    checkout.config = {};
    expect((await checkout.run(ADD, notes)).changed).toBe(false);
  });

  it('are not learned where they hold the sibling’s own', async () => {
    const checkout = new Checkout({
      ...renamed(),
      [`${BLOG}/tofu/secret.sops.yaml`]: encrypted().replace(
        'tofu-encryption',
        'blog-key',
      ),
    });
    await checkout.run(ADD, notes);
    expect(wiringOf(await checkout.build(NOTES))).toEqual(wired('notes'));
  });

  it('are not learned from a broken sibling', async () => {
    const checkout = new Checkout({ [`${BLOG}/kustomization.yaml`]: 'a: [' });
    expect((await checkout.run(ADD, notes)).changedFiles).toEqual([
      OVERLAY,
      WRAPPER,
      SECRET,
    ]);
  });
});
