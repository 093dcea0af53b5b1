import { gunzipSync } from 'node:zlib';
import { appList } from '../gitops/appFiles';
import { kinds } from '../kubernetes/kinds';
import type { KubeClient } from '../kubernetes/KubeClient';
import { ref } from '../kubernetes/objects';
import { waitFor } from '../process/waitFor';
import { type Platform, startPlatform } from '../startPlatform';
import { conditionOf, isTrue } from './conditions';

jest.setTimeout(300_000);

const apps = ['healthy', 'guarded', 'swept', 'unlabelled', 'paused'].map(
  name => ({
    name,
    hostnames: [`${name}.int.kueber.eu`],
    workspace: true,
    backups: true,
  }),
);

let platform: Platform;
let admin: KubeClient;

const composite = app => ref(kinds.tofuWorkspace, 'workspace', app);
const workspace = app => ref(kinds.workspace, 'workspace', app);
const flux = app => ref(kinds.kustomization, app, 'flux-system');
const suspend = app => admin.patch(flux(app), { spec: { suspend: true } });
const gone = target =>
  waitFor(`${target.kind} to go`, async () => !(await admin.get(target)));
const bucketsOf = async app =>
  (await platform.minio.listBuckets())
    .filter(name => name.includes(app))
    .sort();
const hasRecord = app =>
  platform.netbird
    .records()
    .some(({ name }) => name === `${app}.int.kueber.eu`);

/** Waits for the Workspace to fail with this text, packed or not, and gives its message. */
const failure = (app, cause) =>
  waitFor(`${app} to fail with ${cause}`, async () => {
    const message =
      conditionOf(await admin.get(workspace(app)), 'Synced')?.message ?? '';
    const packed = /echo "(.*)" \| base64 -d \| gunzip$/.exec(message)?.[1];
    const text = packed
      ? gunzipSync(Buffer.from(packed, 'base64')).toString()
      : message;
    return text.replaceAll('\n', ' ').includes(cause) && message;
  });

beforeAll(async () => {
  platform = await startPlatform({ apps });
  ({ admin } = platform.clusters.talos);
  await Promise.all(
    apps.map(({ name }) =>
      waitFor(name, async () =>
        isTrue(await admin.get(composite(name)), 'Ready'),
      ),
    ),
  );
});
afterAll(() => platform?.stop());

describe('the simulator', () => {
  it.concurrent(
    'turns an overlay into buckets, a record, a state and a decrypted Secret',
    async () => {
      expect(await bucketsOf('healthy')).toEqual([
        expect.stringMatching(/^restic-b2-healthy-[0-9a-f]{8}$/),
        expect.stringMatching(/^restic-hz-healthy-[0-9a-f]{8}$/),
      ]);
      expect(hasRecord('healthy')).toBe(true);
      await expect(
        platform.minio.readObject(
          'crossplane-workspaces',
          'env:/talos_healthy/state.tfstate',
        ),
      ).resolves.toContain('restic-hz-healthy');
      const secret = await admin.get(
        ref(kinds.secret, 'tofu-encryption', 'healthy'),
      );
      expect(atob(secret.data.passphrase)).toMatch(/^[0-9a-f]{64}$/);
      await expect(admin.delete(secret)).rejects.toMatchObject({
        status: 409,
        message: expect.stringContaining('is in-use by'),
      });
    },
  );

  it.concurrent(
    'holds a destroy at the guard, at a full bucket and at Backblaze in turn',
    async () => {
      const [backblaze, hetzner] = await bucketsOf('guarded');
      await platform.minio.putObject(hetzner, 'config', 'backup');
      await suspend('guarded');
      await admin.delete(composite('guarded'));
      await gone(composite('guarded'));
      expect(await failure('guarded', 'has lifecycle.prevent_destroy')).toMatch(
        /^delete failed: cannot destroy tofu configuration: .* Summary: Instance cannot be destroyed\./,
      );
      expect(hasRecord('guarded')).toBe(true);
      const usages = await admin.list(kinds.usage, { namespace: 'guarded' });
      expect(
        usages.filter(usage => !usage.metadata.deletionTimestamp),
      ).toHaveLength(4);

      const { module } = (await admin.get(workspace('guarded'))).spec
        .forProvider;
      await admin.patch(workspace('guarded'), {
        spec: {
          forProvider: {
            module: module.replaceAll('destroy = true', 'destroy = false'),
          },
        },
      });
      await failure('guarded', 'is not empty');
      expect(hasRecord('guarded')).toBe(false);
      expect(await bucketsOf('guarded')).toEqual([backblaze, hetzner]);

      await platform.minio.emptyBucket(hetzner);
      await waitFor(
        'the bucket to go',
        async () => !(await platform.minio.bucketExists(hetzner)),
      );
      await failure('guarded', 'in delete_bucket');
      expect(await bucketsOf('guarded')).toEqual([backblaze]);

      await platform.minio.deleteBucket(backblaze);
      await gone(workspace('guarded'));
      await gone(ref(kinds.providerConfig, 'tofu-guarded', 'guarded'));
      await expect(
        platform.minio.readObject(
          'crossplane-workspaces',
          'env:/talos_guarded/state.tfstate',
        ),
      ).resolves.toBeUndefined();
    },
  );

  it.concurrent(
    'deadlocks when Flux prunes the namespace, until the Workspace is orphaned',
    async () => {
      await platform.gitea.push(
        platform.repo,
        appList(
          'talos',
          apps.filter(app => app.name !== 'swept'),
        ),
      );
      expect(await failure('swept', 'being terminated')).toContain(
        'cannot track provider config usage',
      );

      await admin.patch(workspace('swept'), {
        spec: { managementPolicies: ['Observe'] },
      });
      await gone(ref(kinds.namespace, 'swept'));
      expect(await bucketsOf('swept')).toHaveLength(2);
      expect(hasRecord('swept')).toBe(true);
    },
  );

  it.concurrent(
    'keeps a guarded bucket whose Schedule lost its label, under a green composite',
    async () => {
      await suspend('unlabelled');
      await admin.patch(ref(kinds.schedule, 'schedule-hetzner', 'unlabelled'), {
        metadata: { labels: { 'crossplane-workspace': null } },
      });
      expect(
        await failure(
          'unlabelled',
          'minio_s3_bucket.backup["restic-hz-unlabelled-',
        ),
      ).toMatch(/^observe failed: cannot diff/);
      expect(isTrue(await admin.get(composite('unlabelled')), 'Ready')).toBe(
        true,
      );
      expect(await bucketsOf('unlabelled')).toHaveLength(2);
    },
  );

  it.concurrent(
    'keeps a paused Workspace, even one that may not delete',
    async () => {
      const pause = value =>
        admin.patch(workspace('paused'), {
          metadata: { annotations: { 'crossplane.io/paused': value } },
          spec: { managementPolicies: ['Observe'] },
        });
      await suspend('paused');
      await pause('true');
      await admin.delete(composite('paused'));
      const synced = await waitFor(
        'a pass over the deleted Workspace',
        async () => {
          const live = await admin.get(workspace('paused'));
          const found = conditionOf(live, 'Synced');
          return (
            live.metadata.deletionTimestamp &&
            found.observedGeneration === live.metadata.generation &&
            found
          );
        },
      );
      expect(synced.reason).toBe('ReconcilePaused');

      await pause(null);
      await gone(workspace('paused'));
      expect(await bucketsOf('paused')).toHaveLength(2);
    },
  );

  it.concurrent('leaves an unmanaged namespace alone', async () => {
    const route = namespace => ({
      ...ref(kinds.httpRoute, 'route', namespace),
      spec: { parentRefs: [{ name: 'internal' }] },
    });
    for (const [name, unmanaged] of [
      ['mine', 'true'],
      ['theirs', 'false'],
    ]) {
      await admin.apply({
        ...ref(kinds.namespace, name),
        metadata: { name, labels: { 'sandbox/unmanaged': unmanaged } },
      });
      await admin.apply(route(name));
    }
    await waitFor(
      'the later route',
      async () => (await admin.get(route('theirs'))).status,
    );
    expect((await admin.get(route('mine'))).status).toBeUndefined();
  });

  it.concurrent('reports a path that does not build', async () => {
    await admin.apply({
      ...flux('broken'),
      spec: { path: './k8s/apps/missing', prune: true },
    });
    const ready = await waitFor('Flux', async () =>
      conditionOf(await admin.get(flux('broken')), 'Ready'),
    );
    expect(ready).toMatchObject({ status: 'False', reason: 'BuildFailed' });
  });
});
