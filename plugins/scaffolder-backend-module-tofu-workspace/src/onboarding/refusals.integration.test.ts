import {
  Checkout,
  COMPONENT,
  type Files,
  fixture,
  namespaceYaml,
  NOTES,
  useCheckouts,
} from '../__testUtils__/Checkout';

jest.setTimeout(120_000);
useCheckouts();

const ADD = 'tofu:workspace:add';
const OVERLAY = `${NOTES}/kustomization.yaml`;
const WRAPPER = `${NOTES}/workspace/kustomization.yaml`;
const SECRET = `${NOTES}/workspace/secret-workspace.yaml`;
const HEAD = 'namespace: notes\nresources:\n  - namespace.yaml\n';
const PLAIN =
  'kind: Secret\nmetadata:\n  name: tofu-encryption\nstringData:\n  passphrase: in-the-clear\n';

it.each<[string, Files, string]>([
  [
    'no Namespace',
    { [OVERLAY]: 'namespace: notes\nresources: [httproute.yaml]\n' },
    `${OVERLAY}:2: No Namespace reaches`,
  ],
  [
    'a Namespace that may be in a remote base',
    { [OVERLAY]: 'resources: [https://git.example.com/a/b]\n' },
    '(https://git.example.com/a/b cannot be read)',
  ],
  [
    'a Namespace that comes after the workspace',
    {
      [OVERLAY]: 'namespace: notes\ncomponents:\n  - workspace\n  - ns\n',
      [`${NOTES}/ns/kustomization.yaml`]: `${COMPONENT}resources: [ns.yaml]\n`,
      [`${NOTES}/ns/ns.yaml`]: namespaceYaml('notes'),
    },
    `${OVERLAY}:3: No Namespace reaches`,
  ],
  [
    'two Namespaces',
    {
      [`${NOTES}/namespace.yaml`]: `${namespaceYaml('a')}---\n${namespaceYaml('b')}`,
    },
    `${NOTES}/namespace.yaml:6: This is a second Namespace`,
  ],
  [
    'a name prefix',
    { [OVERLAY]: `${HEAD}namePrefix: a-\n` },
    `${OVERLAY}:4: namePrefix would rename`,
  ],
  [
    'a name suffix in a later component',
    {
      [OVERLAY]: `${HEAD}components: [backups]\n`,
      [`${NOTES}/backups/kustomization.yaml`]: `${COMPONENT}nameSuffix: -a\n`,
    },
    `${NOTES}/backups/kustomization.yaml:3: nameSuffix would rename`,
  ],
  [
    'a name prefix in a parent',
    {
      'k8s/all/kustomization.yaml':
        'resources: [../apps/notes/talos]\nnamePrefix: a-\n',
    },
    'k8s/all/kustomization.yaml:2: namePrefix would rename',
  ],
  [
    'a prefix transformer',
    {
      [OVERLAY]: `${HEAD}transformers: [t.yaml]\n`,
      [`${NOTES}/t.yaml`]:
        'kind: PrefixTransformer\nprefix: a-\nfieldSpecs: [{path: metadata/name}]\n',
    },
    `${NOTES}/t.yaml:1: This PrefixTransformer would rename`,
  ],
  [
    'duplicate keys',
    { [OVERLAY]: `${HEAD}components: []\ncomponents: []\n` },
    `${OVERLAY}:5: Duplicate key "components": it is on line 4`,
  ],
  [
    'a key in another case',
    { [OVERLAY]: `${HEAD}Components: []\n` },
    `${OVERLAY}:4: Spell "Components"`,
  ],
  [
    'a second document',
    { [OVERLAY]: `${HEAD}---\ncomponents: []\n` },
    `${OVERLAY}:5: Kustomize ignores`,
  ],
  [
    'two kustomization files',
    { [`${NOTES}/kustomization.yml`]: HEAD },
    'kustomize accepts only one',
  ],
  [
    'broken YAML',
    { [OVERLAY]: `${HEAD}\t- a\n` },
    `${OVERLAY}:4: This is not valid YAML (tab as indent)`,
  ],
  [
    'a pasted space',
    { [OVERLAY]: `kind:\u00A0Kustomization\n${HEAD}` },
    `${OVERLAY}:1: This is not valid YAML (a non-breaking space)`,
  ],
  [
    'a Markdown fence',
    { [OVERLAY]: `\`\`\`yaml\n${HEAD}` },
    'a Markdown fence',
  ],
  [
    'a merge conflict',
    { [OVERLAY]: `<<<<<<< ours\n${HEAD}=======\n` },
    'a merge conflict marker',
  ],
  [
    'Latin-1',
    { [OVERLAY]: Buffer.from(`${HEAD}# für\n`, 'latin1') },
    `${OVERLAY}:4: The encoding is neither`,
  ],
  [
    'a missing shared component',
    { 'k8s/components/workspace/talos': null },
    'k8s/components/workspace/talos: The shared component is missing',
  ],
  [
    'a wrapper with one ../ too few',
    {
      [WRAPPER]: `${COMPONENT}components: [../../../components/workspace/talos]\n`,
    },
    `${WRAPPER}:3: The shared component k8s/apps/components/workspace/talos is missing`,
  ],
  [
    'a wrapper that is no Component',
    { [WRAPPER]: 'kind: Kustomization\n' },
    `${WRAPPER}:1: This must be a Component`,
  ],
  [
    'a wrapper under resources',
    { [OVERLAY]: `${HEAD}  - workspace\n`, [WRAPPER]: COMPONENT },
    `${OVERLAY}:4: "workspace" is a Component`,
  ],
  [
    'an entry listed twice',
    { [OVERLAY]: `${HEAD}components:\n- workspace\n- ./workspace\n` },
    `${OVERLAY}:6: "./workspace" is listed on line 5`,
  ],
  [
    'a plaintext secret',
    { [SECRET]: PLAIN },
    `${SECRET}:5: This Secret holds a plaintext value`,
  ],
  [
    'a plaintext secret with sops metadata',
    { [SECRET]: `${PLAIN}sops: { mac: x }\n` },
    'holds a plaintext value',
  ],
  [
    'a plaintext generator',
    {
      [OVERLAY]: `${HEAD}secretGenerator:\n- {name: tofu-encryption, literals: [passphrase=in-the-clear]}\n`,
    },
    `${OVERLAY}:5: This Secret holds a plaintext value`,
  ],
  [
    'a secret that cannot be parsed',
    { [`${NOTES}/a.yaml`]: `${PLAIN}   : [in-the-clear` },
    'This is not valid YAML',
  ],
  [
    'a secret with encrypted metadata',
    { [`${NOTES}/a.yaml`]: 'kind: ENC[AES256_GCM,data:x]\n' },
    'may be the Secret tofu-encryption',
  ],
  [
    'another file in the secret’s place',
    { [SECRET]: '' },
    `${SECRET}: This exists but does not hold`,
  ],
  [
    'an entry outside the checkout',
    { [OVERLAY]: `${HEAD}  - ../../../../../x\n` },
    `${OVERLAY}:4: "../../../../../x" leaves the checkout`,
  ],
  [
    'a circle',
    { [OVERLAY]: `${HEAD}  - ../talos\n` },
    'include each other in a circle',
  ],
  [
    'a large file',
    { [OVERLAY]: HEAD + '#'.repeat(2 ** 21) },
    `${OVERLAY}: The file is larger than the limit of 2 MiB`,
  ],
  [
    'deep nesting',
    { [OVERLAY]: `${HEAD}a: ${'['.repeat(70)}${']'.repeat(70)}` },
    `${OVERLAY}:4: The YAML is nested deeper than the limit of 64`,
  ],
  [
    'very deep nesting',
    { [OVERLAY]: `${HEAD}a: ${'['.repeat(5000)}${']'.repeat(5000)}` },
    'nested deeper than the limit',
  ],
  [
    'an alias of itself',
    { [OVERLAY]: `${HEAD}a: &a [*a]\n` },
    'refers to itself',
  ],
])('refuses %s, and writes nothing', async (_, files, expected) => {
  const message = await new Checkout(files).refusal(ADD, { app: 'notes' });
  expect(message).toContain(expected);
  expect(message).not.toContain('in-the-clear');
});

it.each([
  [{ app: 'Notes' }, 'app "Notes" is not a valid name'],
  [{ app: '../wiki' }, 'is not a valid name'],
  [{ app: 'a'.repeat(64) }, 'at most 63'],
  [{ app: 'nothing' }, 'k8s/apps/nothing/talos: There is no overlay here'],
  [
    { environment: 'staging' },
    'is in the environment talos; did you mean that?',
  ],
  [{ environment: 'edge' }, '"edge" carry no workspace'],
  [{ overlayPath: '../elsewhere' }, 'leaves the checkout'],
  [{ component: '/etc' }, 'leaves the checkout'],
  [{ secretFile: '../a.yaml' }, 'secretFile "../a.yaml" is not a valid name'],
  [{ repoPath: '..' }, 'outside'],
  [{ repoPath: 'gitops' }, 'Fetch the repository there'],
])('refuses the input %j', async (input, expected) => {
  const checkout = new Checkout({
    'k8s/apps/notes/edge/kustomization.yaml': 'namespace: other\n',
  });
  expect(await checkout.refusal(ADD, { app: 'notes', ...input })).toContain(
    expected,
  );
});

it('names a bad config key', async () => {
  const checkout = new Checkout();
  checkout.config = { repository: { workspace: { secretKey: 1 } } };
  expect(() => checkout.run(ADD, {})).toThrow(
    'tofuWorkspace.repository.workspace.secretKey',
  );
});

describe('symlinks', () => {
  it('refuses to edit a linked kustomization, by name', async () => {
    const checkout = new Checkout({ 'real.yaml': fixture.files[OVERLAY] });
    checkout.link(OVERLAY, '../../../../real.yaml');
    expect(await checkout.refusal(ADD, { app: 'notes' })).toContain(
      `${OVERLAY}: This is a symlink`,
    );
  });

  it.each([`${NOTES}/workspace`, `${NOTES}/namespace.yaml`, '.sops.yaml'])(
    'refuses %s when it leads out of the checkout',
    async path => {
      const outside = new Checkout({}, {});
      const checkout = new Checkout();
      checkout.link(path, outside.path);
      expect(await checkout.refusal(ADD, { app: 'notes' })).toContain(
        'leaves the checkout',
      );
      expect(outside.tree()).toEqual({});
    },
  );

  it('never writes a passphrase over a dangling link', async () => {
    const checkout = new Checkout();
    checkout.link(SECRET, 'gone.yaml');
    expect(await checkout.refusal(ADD, { app: 'notes' })).toContain(
      `${SECRET}: This symlink leads nowhere`,
    );
  });
});
