import { mockCredentials } from '@backstage/backend-test-utils';
import { check, reportOffering } from '../__testUtils__/reports';
import {
  INITIATOR,
  OVERLAY,
  setUpRetiring,
  WIKI,
} from '../__testUtils__/setUpRetiring';

jest.setTimeout(120_000);

const KUSTOMIZATION = `${OVERLAY}/kustomization.yaml`;
const STAGING = { ...WIKI, environment: 'staging' };
const flux = (path: string) => ({
  flux: { name: 'apps', namespace: 'flux-system', path },
});
const { checkOut, backend, auditor, event } = setUpRetiring();
type Checkout = Awaited<ReturnType<typeof checkOut>>;

describe('who may retire', () => {
  it('asks as the initiator, about the namespace and not the folder', async () => {
    const repo = await checkOut([{ ...WIKI, namespace: 'docs' }]);
    expect(await repo.stage('prepare')).toMatchObject({ namespace: 'docs' });
    const token = mockCredentials.service.token({
      onBehalfOf: INITIATOR,
      targetPluginId: 'tofu-workspace',
    });
    expect(backend.calls).toEqual([
      {
        environment: 'talos',
        namespace: 'docs',
        authorization: `Bearer ${token}`,
      },
    ]);
  });

  it.each([403, 409, 404, 500])(
    "passes on the backend's reason for a %d, and audits the refusal",
    async status => {
      const repo = await checkOut([WIKI]);
      const answer = () => ({ status, message: 'The reason' });
      await repo.refuses('prepare', { answer }, 'The reason');
      expect(event.fail).toHaveBeenCalledTimes(1);
      expect(event.success).not.toHaveBeenCalled();
    },
  );

  it.each(['', 'Wiki', 'mail'])(
    'refuses the confirmation %j',
    async confirm => {
      const repo = await checkOut([WIKI]);
      await repo.refuses('prepare', { input: { confirm } }, 'exactly: "wiki"');
    },
  );
});

describe('the order of stages', () => {
  it('refuses what the cluster does not offer, with its reason', async () => {
    const repo = await checkOut([WIKI]);
    const answer = () =>
      ({ report: reportOffering(undefined), matchedBy: 'name' }) as const;
    await repo.refuses('prepare', { answer }, 'reason about prepare');
    await repo.stage('prepare');
    await repo.refuses('cancel', { answer }, 'reason about cancel');
    await repo.refuses('destroy', { answer }, 'reason about destroy');
    await repo.stage('destroy');
    await repo.refuses('remove', { answer }, 'reason about remove');
    const report = { status: 'deleting' } as const;
    await repo.refuses('remove', { report }, 'is deleting, not gone');
  });

  it('refuses what Git shows to be out of order, though the cluster offers it', async () => {
    const repo = await checkOut([WIKI]);
    await repo.refuses('destroy', {}, 'does not hold the edit of prepare');
    await repo.refuses('remove', {}, 'does not hold the edit of destroy');
    await repo.stage('prepare');
    await repo.refuses('remove', {}, 'does not hold the edit of destroy');
    await repo.stage('destroy');
    await repo.refuses('cancel', {}, 'cannot be undone');
    await repo.refuses('prepare', {}, 'cannot be undone');
  });

  it('only cancels a prepare that was half undone by hand', async () => {
    const repo = await checkOut([WIKI]);
    const original = await repo.files();
    await repo.stage('prepare');
    const text = (await repo.files())[KUSTOMIZATION];
    const half = text.slice(0, text.lastIndexOf('  - target'));
    await repo.write({ [KUSTOMIZATION]: half });
    await repo.refuses('destroy', {}, 'only one of the two patches');
    await repo.stage('cancel');
    expect(await repo.files()).toEqual(original);
  });
});

describe('the checks before destroy', () => {
  const checks = {
    passed: check('a'),
    attestable: check('a', { result: 'unknown', attestable: true }),
    unknown: check('a', { result: 'unknown' }),
    failed: check('a', { result: 'failed' }),
    'failed yet attestable': check('a', { result: 'failed', attestable: true }),
  };
  const options = (name: keyof typeof checks, attest: string[]) => ({
    input: { attest },
    report: { decommission: { checks: [check('b'), checks[name]] } },
  });
  let repo: Checkout;
  beforeEach(async () => {
    repo = await checkOut([WIKI]);
    await repo.stage('prepare');
  });

  it.each([
    ['failed', [], '- a (failed): The evidence for a.'],
    ['failed', ['a'], 'nobody can vouch'],
    ['failed yet attestable', ['a'], 'nobody can vouch'],
    ['unknown', ['a'], 'nobody can vouch'],
    ['attestable', [], 'name each in attest.\n- a (unknown)'],
    ['attestable', ['a', 'b'], '"b" out of attest: the portal made that'],
    ['passed', ['*'], 'there is no such check'],
  ] as const)(
    'refuses a check that is %s with attest %j, though destroy is offered',
    (name, attest, message) =>
      repo.refuses('destroy', options(name, [...attest]), message),
  );

  it('refuses a verdict without checks', () =>
    repo.refuses(
      'destroy',
      { report: { decommission: { checks: [] } } },
      'made no checks',
    ));

  it('takes attestations for destroy alone', () =>
    repo.refuses('cancel', options('attestable', ['a']), 'Only destroy takes'));

  it('puts an attestation into the pull request and the audit log', async () => {
    const { summary } = await repo.stage(
      'destroy',
      options('attestable', ['a']),
    );
    expect(summary).toMatch(
      /vouched for by `user:default\/guest`\n\n- `a` .*\n\n### Checked by the portal\n\n- Passed: .* for b\.\n\n/,
    );
    expect(auditor.createEvent).toHaveBeenCalledWith(
      expect.objectContaining({
        meta: expect.objectContaining({
          actionType: 'destroy',
          initiator: 'user:default/guest',
          attest: ['a'],
        }),
      }),
    );
    expect(event.success).toHaveBeenCalledWith({
      meta: expect.objectContaining({ cluster: 'talos', namespace: 'wiki' }),
    });
  });
});

describe('whether the report is about this overlay', () => {
  const only = () =>
    ({ report: reportOffering('prepare'), matchedBy: 'only' }) as const;

  it('refuses a view that is not live, or of another namespace', async () => {
    const repo = await checkOut([WIKI]);
    const problems: any = [{ kind: 'Schedule', state: 'stale' }];
    const report = { freshness: { live: false, problems } };
    await repo.refuses('prepare', { report }, 'not live (Schedule is stale)');
    const other = { report: { namespace: 'mail' } };
    await repo.refuses('prepare', other, '"mail" was assessed');
  });

  it('takes the only cluster for the only environment, and for no other', async () => {
    const two = await checkOut([WIKI, STAGING]);
    await two.refuses(
      'prepare',
      { answer: only },
      'environments.talos.cluster',
    );
    const one = await checkOut([WIKI]);
    expect(await one.stage('prepare', { answer: only })).toMatchObject({
      changed: true,
    });
  });

  it("refuses another environment's folder given as overlayPath", async () => {
    const repo = await checkOut([WIKI, STAGING]);
    const input = { overlayPath: 'k8s/apps/wiki/staging' };
    await repo.refuses('prepare', { input }, 'nothing shows that');
  });

  it('follows the path that Flux applies', async () => {
    const repo = await checkOut([WIKI, STAGING], {
      'lists/talos/kustomization.yaml': `resources: [../../${OVERLAY}]\n`,
    });
    for (const path of ['./k8s/apps/wiki/staging', 'k8s/clusters/talos', 'x']) {
      await repo.refuses('prepare', { report: flux(path) }, 'does not include');
    }
    for (const path of [`./${OVERLAY}/`, '/lists/talos', 'lists', './']) {
      await expect(
        repo.stage('prepare', { report: flux(path) }),
      ).resolves.toBeDefined();
    }
  });

  it('refuses an overlay that another environment builds on, or that two clusters apply', async () => {
    const stacked = await checkOut([WIKI], {
      'k8s/apps/wiki/demo/kustomization.yaml':
        'namespace: wiki-demo\nresources: [../talos]\n',
    });
    await stacked.refuses('prepare', {}, 'demo: This builds on');

    const twice = await checkOut([WIKI]);
    const text = (await twice.files())['k8s/clusters/talos/wiki.yaml'];
    await twice.write({ 'k8s/clusters/staging/wiki.yaml': text });
    await twice.refuses('prepare', {}, 'Several Flux Kustomizations apply');
  });

  it('refuses an overlay where the patches would do nothing, or break the build', async () => {
    const bare = await checkOut([{ name: 'wiki' }]);
    await bare.refuses('prepare', {}, 'renders no TofuWorkspace');

    const repo = await checkOut([WIKI]);
    await repo.stage('prepare');
    const text = (await repo.files())[KUSTOMIZATION];
    const reader = 'replacements:\n- source: {kind: TofuWorkspace}\n';
    await repo.write({ [KUSTOMIZATION]: text + reader });
    await repo.refuses('destroy', {}, 'would not build without it');
  });

  describe("for a demo that uses another environment's components", () => {
    async function withDemo(namespace: string) {
      const repo = await checkOut([WIKI]);
      for (const [path, text] of Object.entries(await repo.files())) {
        if (path.startsWith(OVERLAY)) {
          await repo.write({
            [path.replace('talos', 'demo')]: text.replace(
              'namespace: wiki',
              `namespace: ${namespace}`,
            ),
          });
        }
      }
      return repo;
    }
    const options = (clusters: string[], fields = {}) => ({
      input: { environment: 'demo' },
      answer: ({ environment: cluster, namespace }: any) =>
        clusters.includes(cluster)
          ? {
              report: reportOffering('prepare', {
                cluster,
                namespace,
                ...fields,
              }),
              matchedBy: 'name' as const,
            }
          : { status: 409, message: 'It is not clear which cluster' },
    });

    it.each([
      [['talos'], 'talos'],
      [['talos', 'demo'], 'demo'],
    ])('among the clusters %j, assesses %s', async (clusters, cluster) => {
      const repo = await withDemo('wiki-demo');
      const { summary } = await repo.stage('prepare', options(clusters));
      expect(summary).toContain(`\`wiki-demo\` in \`${cluster}\``);
    });

    it("never takes production's verdict for it", async () => {
      const namesake = await withDemo('wiki');
      await namesake.refuses('prepare', options(['talos']), 'not clear which');
      const elsewhere = await withDemo('wiki-demo');
      await elsewhere.refuses(
        'prepare',
        options(['talos'], { namespaceExists: false }),
        'seems to run elsewhere',
      );
    });
  });
});
