import { Checkout, useCheckouts } from '../__testUtils__/Checkout';

jest.setTimeout(120_000);
useCheckouts();

const ANNOTATE = 'tofu:entity:annotate';
const FILE = 'k8s/apps/notes/catalog-info.yaml';
const KEY = 'tofu-workspace/namespace';
const entity = (name: string, metadata = '') =>
  `apiVersion: backstage.io/v1alpha1\nkind: Component\nmetadata:\n  name: ${name} # kept\n${metadata}spec: {}\n`;
const annotated = (line: string) =>
  entity('notes', `  annotations:\n    ${line}\n`);

it.each([
  [entity('notes'), annotated(`${KEY}: notes`)],
  [annotated(`${KEY}: other`), annotated(`${KEY}: other, notes`)],
  [
    annotated(`${KEY}: staging/notes`),
    annotated(`${KEY}: staging/notes, talos/notes`),
  ],
  [annotated(`${KEY}: talos/notes`), undefined],
  [annotated(`${KEY}: the-only-cluster/notes`), undefined],
  [annotated('backstage.io/kubernetes-namespace: notes'), undefined],
  [
    annotated('backstage.io/kubernetes-namespace: other'),
    annotated(
      `backstage.io/kubernetes-namespace: other\n    ${KEY}: other, notes`,
    ),
  ],
])(
  'covers the namespace, and all that it did, in %j',
  async (before, after) => {
    const checkout = new Checkout({
      [FILE]: before,
      'k8s/apps/notes/staging/kustomization.yaml': 'namespace: notes\n',
    });
    await checkout.run(ANNOTATE, { app: 'notes' });
    expect(checkout.read(FILE)).toBe(after ?? before);
  },
);

it('names the cluster from config', async () => {
  const checkout = new Checkout({ [FILE]: annotated(`${KEY}: test/notes`) });
  checkout.config = { environments: { talos: { cluster: 'prod' } } };
  await checkout.run(ANNOTATE, { app: 'notes' });
  expect(checkout.read(FILE)).toBe(annotated(`${KEY}: test/notes, prod/notes`));
});

it('edits only the entity that was asked for, in a file of any name', async () => {
  const checkout = new Checkout({
    'catalog/all.yml': `${entity('a')}---\n${entity('b')}`,
  });
  await checkout.run(ANNOTATE, {
    app: 'notes',
    entityRef: 'Component:default/B',
  });
  expect(checkout.read('catalog/all.yml')).toBe(
    `${entity('a')}---\n${entity('b', `  annotations:\n    ${KEY}: notes\n`)}`,
  );
});

it('gives the exact line for an entity whose file is elsewhere', async () => {
  const { changed, summary } = await new Checkout().run(ANNOTATE, {
    app: 'notes',
    entityRef: 'component:default/far',
    annotations: {
      [KEY]: 'far',
      'backstage.io/managed-by-location':
        'url:https://git.example.com/far.yaml',
    },
  });
  expect(changed).toBe(false);
  expect(summary).toContain('`https://git.example.com/far.yaml`');
  expect(summary).toContain(`\`${KEY}: far, notes\``);
});
