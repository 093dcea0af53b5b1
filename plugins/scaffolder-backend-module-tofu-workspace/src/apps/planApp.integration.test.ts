import { stringify } from 'yaml';
import {
  Checkout,
  type Files,
  fixture,
  ofKind,
  useCheckouts,
  wired,
  wiringOf,
} from '../__testUtils__/Checkout';

jest.setTimeout(120_000);
useCheckouts();

const CREATE = 'tofu:app:create';
const input = { app: 'recipes', owner: 'kitchen' };
const OVERLAY = 'k8s/apps/recipes/talos';
const CLUSTER = 'k8s/clusters/talos';
const list = (...resources: string[]) => stringify({ resources });
const flux = (name: string, spec: object = {}) =>
  stringify({
    apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
    kind: 'Kustomization',
    metadata: { name, namespace: 'flux-system' },
    spec: { path: `./k8s/apps/${name}/talos`, interval: '1h', ...spec },
  });

it('makes an app that builds, with the gateway, domain and Flux Kustomization of its siblings', async () => {
  const checkout = new Checkout();
  const output = await checkout.run(CREATE, {
    ...input,
    description: 'a: "b"\n# c',
  });
  await checkout.run('tofu:workspace:add', input);

  const objects = await checkout.build(OVERLAY);
  expect(wiringOf(objects)).toEqual(wired('recipes'));
  expect(ofKind(objects, 'HTTPRoute')[0].spec).toMatchObject({
    parentRefs: [{ name: 'internal', namespace: 'network' }],
    hostnames: ['recipes.int.example.com'],
  });
  expect(ofKind(objects, 'Namespace')[0].metadata.annotations).toEqual({
    'tofu-workspace/entity': 'component:default/recipes',
  });
  const { spec } = checkout.yaml(`${CLUSTER}/wiki.yaml`);
  expect(await checkout.build(CLUSTER)).toContainEqual(
    expect.objectContaining({
      metadata: { name: 'recipes', namespace: 'flux-system' },
      spec: { ...spec, path: `./${OVERLAY}` },
    }),
  );
  expect(output.catalogInfoPath).toBe('k8s/apps/recipes/catalog-info.yaml');
  expect(checkout.yaml(output.catalogInfoPath)).toMatchObject({
    metadata: {
      name: 'recipes',
      description: 'a: "b"\n# c',
      annotations: { 'tofu-workspace/namespace': 'recipes' },
    },
    spec: { owner: 'group:default/kitchen' },
  });
  expect((await checkout.run(CREATE, input)).changed).toBe(false);
});

it.each<[string, Files, string]>([
  [
    'directly',
    { [`${CLUSTER}/kustomization.yaml`]: list('../../apps/notes/talos') },
    'Namespace',
  ],
  [
    'in one file of Flux Kustomizations',
    {
      [`${CLUSTER}/kustomization.yaml`]: list('apps.yaml'),
      [`${CLUSTER}/apps.yaml`]: `${flux('wiki')}---\n${flux('blog').trimEnd()}`,
    },
    'Kustomization',
  ],
  [
    'through a ks.yaml in each app’s folder',
    {
      [`${CLUSTER}/kustomization.yaml`]: list('../../apps/wiki'),
      'k8s/apps/wiki/kustomization.yaml': list('ks.yaml'),
      'k8s/apps/wiki/ks.yaml': flux('wiki'),
    },
    'Kustomization',
  ],
])('lists it where siblings are listed %s', async (_, files, kind) => {
  const checkout = new Checkout({ 'k8s/clusters': null, ...files });
  await checkout.run(CREATE, input);
  const names = ofKind(await checkout.build(CLUSTER), kind).map(
    o => o.metadata.name,
  );
  expect(names).toContain('recipes');
});

it('copies nothing from a Flux Kustomization that is peculiar to its app', async () => {
  const checkout = new Checkout({
    'k8s/clusters': null,
    [`${CLUSTER}/blog.yaml`]: flux('blog', {
      suspend: true,
      prune: false,
      wait: true,
      targetNamespace: 'blog',
      dependsOn: [{ name: 'database' }],
    }),
    [`${CLUSTER}/wiki.yaml`]: flux('wiki', { wait: true }),
  });
  await checkout.run(CREATE, input);
  expect(checkout.yaml(`${CLUSTER}/recipes.yaml`).spec).toEqual({
    path: `./${OVERLAY}`,
    interval: '1h',
    prune: true,
    wait: true,
    targetNamespace: 'recipes',
  });
});

it.each<[Files, string]>([
  [{}, 'does not show how Flux picks up apps'],
  [
    { 'apps.yaml': flux('apps', { path: './k8s/apps' }) },
    'by scanning `k8s/apps`',
  ],
])(
  'says what Flux will do when no list names the apps',
  async (files, expected) => {
    const checkout = new Checkout({ 'k8s/clusters': null, ...files });
    expect((await checkout.run(CREATE, input)).summary).toContain(expected);
  },
);

it.each([
  [
    './k8s/apps/wiki/catalog-info.yaml',
    ['./k8s/apps/recipes/catalog-info.yaml'],
  ],
  ['./k8s/apps/*/catalog-info.yaml', []],
])('is reached by a Location that lists %s', async (target, added) => {
  const checkout = new Checkout({
    'all.yaml': stringify({
      apiVersion: 'backstage.io/v1alpha1',
      kind: 'Location',
      metadata: { name: 'all' },
      spec: { targets: [target] },
    }),
  });
  const { summary } = await checkout.run(CREATE, input);
  expect(checkout.yaml('all.yaml').spec.targets).toEqual([target, ...added]);
  expect(summary).toContain('reads it through `all.yaml`');
});

it.each([
  [{ app: 'wiki' }, 'An app named wiki exists already'],
  [{ app: 'wiki', environment: 'staging' }, 'An app named wiki exists already'],
  [{ app: 'journal' }, 'renders the namespace "journal" on talos already'],
  [{ app: 'kube-system' }, 'belongs to the cluster itself'],
  [{ hostname: 'wiki.int.example.com' }, 'serves wiki.int.example.com already'],
  [{ hostname: 'a b' }, 'hostname "a b" is not a valid name'],
  [{ owner: 'group:' }, 'is not an entity ref'],
])('refuses %j', async (other, expected) => {
  const path = 'k8s/apps/notes/talos/kustomization.yaml';
  const checkout = new Checkout({
    [path]: fixture.files[path].replace('notes', 'journal'),
  });
  expect(await checkout.refusal(CREATE, { ...input, ...other })).toContain(
    expected,
  );
});
