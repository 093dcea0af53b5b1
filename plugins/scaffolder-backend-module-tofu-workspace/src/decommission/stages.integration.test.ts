import { spawnSync } from 'node:child_process';
import { parse } from 'yaml';
import { BareRepository } from '../publish/__testUtils__/BareRepository';
import { BUCKET, check } from './__testUtils__/reports';
import { OVERLAY, setUpRetiring, WIKI } from './__testUtils__/setUpRetiring';
import { examples } from './examples';

jest.setTimeout(120_000);

const KUSTOMIZATION = `${OVERLAY}/kustomization.yaml`;
const isWorkspace = (object: any) => object.kind === 'TofuWorkspace';

describe('the stages, as real kustomize and Git see them', () => {
  const { checkOut } = setUpRetiring();

  it('stops jobs and lifts the guard, then takes the TofuWorkspace alone, then the app', async () => {
    const velero = {
      apiVersion: 'velero.io/v1',
      kind: 'Schedule',
      metadata: { name: 'velero' },
      spec: { backup: 'not a k8up job' },
    };
    const repo = await checkOut([
      { ...WIKI, resources: [velero] },
      { name: 'mail', workspace: true },
    ]);
    const active = await repo.build(OVERLAY);

    expect(await repo.stage('prepare')).toMatchObject({
      changed: true,
      changedFiles: [KUSTOMIZATION],
      title: 'Prepare to retire wiki (talos)',
    });
    const prepared = await repo.build(OVERLAY);
    expect(active.filter(object => object.spec?.prune)).toHaveLength(2);
    expect(prepared).toEqual(
      active.map(object => {
        if (object.apiVersion === 'k8up.io/v1') {
          return { ...object, spec: { backend: object.spec.backend } };
        }
        return isWorkspace(object)
          ? { ...object, spec: { ...object.spec, retainBuckets: false } }
          : object;
      }),
    );

    await repo.stage('destroy');
    expect(await repo.build(OVERLAY)).toEqual(
      prepared.filter(object => !isWorkspace(object)),
    );

    const { summary } = await repo.stage('remove');
    expect(summary).toContain('with its volumes');
    expect(await repo.build('k8s/clusters/talos')).toMatchObject([
      { metadata: { name: 'mail' } },
    ]);
    const files = await repo.files();
    expect(Object.keys(files).filter(path => /wiki/.test(path))).toEqual([]);
  });

  it('wins over patches of the overlay, and keeps those added meanwhile', async () => {
    const repo = await checkOut([WIKI]);
    const guard = `  - patch: '{apiVersion: platform.kueber.eu/v1alpha1, kind: TofuWorkspace, metadata: {name: workspace}, spec: {retainBuckets: true}}'\n`;
    const read = async () => (await repo.files())[KUSTOMIZATION];
    const original = `${await read()}patches:\n${guard}`;
    await repo.write({ [KUSTOMIZATION]: original });

    await repo.stage('prepare');
    const workspace = (await repo.build(OVERLAY)).find(isWorkspace);
    expect(workspace.spec.retainBuckets).toBe(false);

    const edited = (await read()) + guard;
    await repo.write({ [KUSTOMIZATION]: edited });
    await repo.stage('cancel');
    expect(await read()).toBe(original + guard);

    await repo.write({ [KUSTOMIZATION]: edited });
    await repo.stage('destroy');
    expect((await repo.build(OVERLAY)).filter(isWorkspace)).toEqual([]);
  });

  it.each([
    ['no patches', ''],
    ['a list on one line', 'patches: []\n'],
    ['keys after the list', 'patches:\n- path: a.yaml\n\nimages: []\n'],
  ])(
    'cannot merge destroy after cancel, in an overlay with %s',
    async (_, tail) => {
      const repo = await checkOut([WIKI]);
      const read = async () => (await repo.files())[KUSTOMIZATION];
      const original = (await read()) + tail;
      await repo.write({ [KUSTOMIZATION]: original });
      const git = new BareRepository();
      try {
        await repo.stage('prepare');
        const prepared = await read();
        git.commit('main', { [KUSTOMIZATION]: prepared });
        await repo.stage('destroy');
        git.commit('destroy', { [KUSTOMIZATION]: await read() }, 'main');
        const merge = () =>
          spawnSync('git', ['merge-tree', '--write-tree', 'main', 'destroy'], {
            cwd: git.dir,
          }).stdout.toString();
        expect(merge()).toMatch(/^[0-9a-f]{40}\n$/);

        await repo.write({ [KUSTOMIZATION]: prepared });
        await repo.stage('cancel');
        expect(await read()).toBe(original);
        git.commit('main', { [KUSTOMIZATION]: original });
        expect(merge()).toContain(`Merge conflict in ${KUSTOMIZATION}`);
      } finally {
        git.remove();
      }
    },
  );

  it('changes nothing when a merged stage is run again', async () => {
    const repo = await checkOut([WIKI]);
    for (const stage of ['prepare', 'cancel', 'prepare', 'destroy'] as const) {
      expect(await repo.stage(stage)).toMatchObject({ changed: true });
      expect(await repo.stage(stage)).toMatchObject({ changed: false });
    }
  });

  it('lets an app without buckets skip prepare', async () => {
    const repo = await checkOut([{ name: 'wiki', workspace: true }]);
    const active = await repo.build(OVERLAY);
    await repo.stage('destroy', { report: { buckets: [] } });
    expect(await repo.build(OVERLAY)).toEqual(
      active.filter(object => !isWorkspace(object)),
    );
  });

  it('keeps the backups without prepare, lists what stays and asks to keep the password', async () => {
    const repo = await checkOut([WIKI]);
    const { summary } = await repo.stage('destroy', {
      report: {
        decommission: {
          keepsBackups: true,
          removes: [],
          leaves: [{ type: 'bucket', name: BUCKET, note: 'With its backups.' }],
        },
      },
    });
    expect(summary).toContain('**Keep the restic password**');
    expect(summary).toContain(
      `### Left behind\n\n- Bucket \`${BUCKET}\`: With its backups.`,
    );
    expect(summary).not.toContain('Destroyed');
    expect((await repo.files())[KUSTOMIZATION]).not.toContain('retainBuckets');
  });

  it('runs its examples one after the other, also as dry runs', async () => {
    const repo = await checkOut([WIKI]);
    const checks = [
      check(`bucket-empty:${BUCKET}`, { result: 'unknown', attestable: true }),
    ];
    for (const { example } of examples) {
      const { input } = parse(example).steps[0];
      const report = { decommission: { checks } };
      await repo.stage(input.stage, { input, report, isDryRun: true });
    }
    expect((await repo.files())[KUSTOMIZATION]).toBeUndefined();
  });
});
