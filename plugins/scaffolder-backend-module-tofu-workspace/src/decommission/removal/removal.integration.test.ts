import { ConfigReader } from '@backstage/config';
import { createOnboardingActions } from '../../actions/createOnboardingActions';
import { runHandler } from '../../publish/__testUtils__/runAction';
import { OVERLAY, setUpRetiring, WIKI } from '../__testUtils__/setUpRetiring';

jest.setTimeout(120_000);

const STAGING = { ...WIKI, environment: 'staging' };
const ENTITY = 'k8s/apps/wiki/catalog-info.yaml';
const BASE = {
  'k8s/apps/wiki/base/kustomization.yaml': 'resources: [map.yaml]\n',
  'k8s/apps/wiki/base/map.yaml':
    '{apiVersion: v1, kind: ConfigMap, metadata: {name: shared}}\n',
};

const entity = (name: string, namespaces: string, kind = 'Component') =>
  `apiVersion: backstage.io/v1alpha1\nkind: ${kind}\nmetadata:\n  name: ${name}\n  annotations:\n    tofu-workspace/namespace: ${namespaces} # where it runs\n`;
const flux = (name: string, spec: string) =>
  `apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {name: ${name}}\nspec: {${spec}}\n`;

describe('remove', () => {
  const { checkOut } = setUpRetiring();

  async function withBase(...args: Parameters<typeof checkOut>) {
    const repo = await checkOut(args[0], { ...BASE, ...args[1] });
    for (const [path, text] of Object.entries(await repo.files())) {
      if (/wiki\/(talos|staging)\/kustomization/.test(path)) {
        const edited = text.replace('resources:', 'resources:\n  - ../base');
        await repo.write({ [path]: edited });
      }
    }
    return repo;
  }

  it('keeps the other environment, the base and the entity, which go with the last', async () => {
    const repo = await withBase([WIKI, STAGING], {
      [ENTITY]: entity('wiki', "'talos/wiki, staging/wiki'"),
      'k8s/apps/wiki/README.md': 'Not part of any environment',
    });
    const before = await repo.files();
    const staging = await repo.build('k8s/apps/wiki/staging');

    const { deletedFiles, changedFiles } = await repo.retire();
    expect(deletedFiles).toEqual([
      ...Object.keys(before)
        .filter(path => path.startsWith(OVERLAY))
        .sort(),
      'k8s/clusters/talos/wiki.yaml',
    ]);
    expect(changedFiles).toHaveLength(deletedFiles.length + 2);
    expect((await repo.files())[ENTITY]).toBe(entity('wiki', "'staging/wiki'"));
    expect(await repo.build('k8s/apps/wiki/staging')).toEqual(staging);
    expect(await repo.build('k8s/clusters/talos')).toEqual([]);

    await repo.retire({ input: { environment: 'staging' } });
    const left = Object.keys(await repo.files());
    expect(left.filter(path => path.includes('wiki'))).toEqual([
      'k8s/apps/wiki/README.md',
    ]);
    expect(left).toContain('k8s/components/backups/base/kustomization.yaml');
    expect(await repo.build('k8s/clusters/staging')).toEqual([]);
  });

  it.each([
    ['wiki', 'wiki', 'wiki'],
    ['wiki-next', 'wiki, wiki-next', 'wiki-next'],
  ])(
    'with staging in the namespace %s, turns the annotation "%s" into "%s"',
    async (namespace, before, after) => {
      const repo = await checkOut([WIKI, { ...STAGING, namespace }], {
        [ENTITY]: entity('wiki', before),
      });
      await repo.retire();
      expect((await repo.files())[ENTITY]).toBe(entity('wiki', after));
    },
  );

  it.each([
    ['demo', { app: 'wiki-demo', confirm: 'wiki-demo', environment: 'talos' }],
    ['staging', { environment: 'staging' }],
  ])('undoes adding the environment %s, byte for byte', async (name, input) => {
    const repo = await checkOut([
      { ...WIKI, hostnames: ['wiki.int.example.com'] },
    ]);
    const before = await repo.files();
    const actions = createOnboardingActions({ config: new ConfigReader({}) });
    const run = (id: string, values: object) =>
      runHandler(actions.find(action => action.id === id)!.handler, {
        workspacePath: repo.dir,
        input: values,
      });
    const { namespace, changed } = await run('tofu:environment:add', {
      app: 'wiki',
      newEnvironment: name,
    });
    await run('tofu:entity:annotate', { app: namespace, environment: name });
    expect(changed).toBe(true);

    await repo.retire({ input });
    expect(await repo.files()).toEqual(before);
  });

  it('keeps a base that another app uses', async () => {
    const repo = await withBase([WIKI], {
      'k8s/apps/mail/talos/kustomization.yaml': 'resources: [../../wiki/base]',
    });
    const { deletedFiles } = await repo.retire();
    expect(deletedFiles).toContain(ENTITY);
    expect(await repo.build('k8s/apps/mail/talos')).toHaveLength(1);
  });

  it('takes only its own documents and entries out of shared files', async () => {
    const [mail, blog] = ['mail', 'blog'].map(
      name => `---\n# ${name}\n${flux(name, `path: ./k8s/apps/${name}`)}`,
    );
    const wiki = `---\n# wiki\n${flux('wiki', `path: ${OVERLAY}/`)}`;
    const system = `---\n${entity('intranet', 'wiki', 'System')}`;
    const location = (targets: string) =>
      `apiVersion: backstage.io/v1alpha1\nkind: Location\nmetadata: {name: all}\nspec:\n  targets:\n${targets}    - ./catalog.yaml\n`;
    const repo = await checkOut([WIKI], {
      'k8s/clusters/talos/wiki.yaml': mail + wiki + blog,
      'catalog.yaml': entity('wiki', 'wiki', 'Resource') + system,
      'all.yaml': location(`    - ./${ENTITY}\n`),
    });

    const { summary } = await repo.retire();
    const files = await repo.files();
    expect(files['k8s/clusters/talos/wiki.yaml']).toBe(mail + blog);
    expect(files['catalog.yaml']).toBe(system);
    expect(files['all.yaml']).toBe(location(''));
    expect(summary).toContain('`system:default/intranet` stays');
    expect(await repo.build('k8s/clusters/talos')).toHaveLength(2);
  });

  it("follows a chain of lists, through the app's own", async () => {
    const repo = await checkOut([WIKI, { name: 'mail' }], {
      'k8s/clusters/talos/wiki.yaml': flux('apps', 'path: ./k8s/apps'),
      'k8s/apps/wiki/kustomization.yaml': 'resources:\n- ./talos/\n',
      'k8s/apps/kustomization.yaml':
        '# Apps\r\nresources: [wiki, mail/talos] # two\r\n',
    });
    await repo.retire();
    expect((await repo.files())['k8s/apps/kustomization.yaml']).toBe(
      '# Apps\r\nresources: [mail/talos] # two\r\n',
    );
    expect(await repo.build('k8s/apps')).toMatchObject([{ kind: 'Namespace' }]);
    expect(await repo.build('k8s/clusters/talos')).toHaveLength(2);
  });

  it('says what is left to do in other repositories', async () => {
    const repo = await checkOut([{ ...WIKI, owner: undefined }], {
      'k8s/clusters/talos/wiki.yaml': '',
    });
    const { summary } = await repo.retire({
      report: {
        flux: { namespace: 'flux-system', name: 'wiki', path: `./${OVERLAY}` },
        entities: [{ ref: 'component:default/wiki', owners: [] }],
      },
    });
    expect(summary).toContain('`flux-system/wiki` is defined outside');
    expect(summary).toContain('`component:default/wiki` is defined outside');
  });

  it("ignores other apps' broken files, and another cluster's dependants", async () => {
    const repo = await checkOut([WIKI, STAGING], {
      'k8s/apps/mail/talos/kustomization.yaml': 'resources: [',
      'chart/ks.yaml': `${flux('{{ .x }', '')}`,
      'k8s/clusters/staging/mail.yaml': flux('m', 'dependsOn: [{name: wiki}]'),
    });
    expect((await repo.retire()).deletedFiles).toContain(
      'k8s/clusters/talos/wiki.yaml',
    );
  });

  it.each([
    [
      'k8s/apps/mail/talos/kustomization.yaml',
      'resources:\n- a.yaml\ncomponents:\n- ../../wiki/talos/backups\n',
      `kustomization.yaml:4: This uses ${OVERLAY}/backups`,
    ],
    [
      'k8s/apps/mail/talos/kustomization.yaml',
      'secretGenerator:\n- files: [a=../../wiki/talos/namespace.yaml]\n',
      `This uses ${OVERLAY}/namespace.yaml`,
    ],
    [
      'k8s/apps/wiki/demo/kustomization.yaml',
      'namespace: demo\nresources: [../talos]\n',
      `This uses ${OVERLAY},`,
    ],
    [
      'k8s/apps/mail/talos/kustomization.yaml',
      'namespace: wiki\n',
      'mail/talos: This deploys into the namespace "wiki" too',
    ],
    [
      'k8s/apps/kustomization.yaml',
      'resources: [wiki/talos',
      'k8s/apps/kustomization.yaml:1: This is not valid YAML',
    ],
    [
      'k8s/clusters/talos/mail.yaml',
      flux('mail', 'path: mail, dependsOn: [{name: wiki}]'),
      'mail.yaml:4: This depends on "wiki"',
    ],
    [
      'k8s/clusters/talos/part.yaml',
      flux('part', `path: ${OVERLAY}/backups`),
      'This applies a part of',
    ],
    [
      `${OVERLAY}/catalog-info.yaml`,
      entity('both', 'talos/wiki, staging/wiki'),
      'Move the file out of that folder',
    ],
  ])('refuses rather than break %s (%#)', async (path, text, message) => {
    const repo = await checkOut([WIKI, STAGING]);
    await repo.stage('prepare');
    await repo.stage('destroy');
    await repo.write({ [path]: text });
    await repo.refuses('remove', {}, message);
  });
});
