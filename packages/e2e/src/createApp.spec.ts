import { kinds, readTree, ref } from 'sandbox';
import { entityPath, expect, test } from './fixtures';
import { OWNER } from './fixtures/backedUpApp';

test('a new app gets a demo environment, and retiring the demo leaves the app as it was', async ({
  page,
  portal,
  backend,
  repository,
  cluster,
  buckets,
}) => {
  test.slow();
  const app = `atlas-${Date.now().toString(36)}`;
  const demo = `${app}-demo`;
  const field = name => page.getByRole('textbox', { name });
  const environment = namespace =>
    portal.card.getByRole('group', { name: `talos/${namespace}`, exact: true });
  const bucketNames = async () =>
    (await buckets.listBuckets()).filter(name => name.includes(app)).sort();
  const files = async () => readTree(`${await repository.checkOut()}/k8s`);

  async function submitAndMerge() {
    const id = await portal.submitTemplate();
    const task = await backend.finishedTask(id, OWNER);
    expect(task.status, task.log).toBe('completed');
    await repository.merge(task.pullRequest);
  }

  await test.step('after the merge, the app is in the catalog with its card', async () => {
    await portal.signIn('/tofu-workspace', OWNER);
    await page.getByRole('link', { name: 'Create an app' }).click();
    await field(/^Name/).fill(app);
    await page.getByLabel(/^Owner/).fill('team');
    await page.getByRole('option', { name: /team.a/i }).click();
    await submitAndMerge();

    const path = `catalog/entities/by-name/component/default/${app}`;
    await expect
      .poll(async () => (await backend.fetch(OWNER, path)).status)
      .toBe(200);
    await page.goto(entityPath(app));
    await expect(portal.card.getByRole('status')).toContainText('Ready');
    await expect(portal.card).toContainText(`${app}.int.kueber.eu`);
    await expect.poll(bucketNames).toHaveLength(2);
  });
  const before = { files: await files(), buckets: await bucketNames() };

  await test.step('the demo has its own passphrase, buckets and state', async () => {
    await portal.card.getByRole('link', { name: /^Details/ }).click();
    await page.getByRole('link', { name: 'Add an environment' }).click();
    await field(/^New environment/).fill('demo');
    await submitAndMerge();

    await page.goto(entityPath(app));
    await expect(environment(demo).getByRole('status')).toContainText('Ready');
    await expect.poll(bucketNames).toHaveLength(4);
    const [first, second] = await Promise.all(
      [app, demo].map(async namespace => ({
        secret: await cluster.get(
          ref(kinds.secret, 'tofu-encryption', namespace),
        ),
        report: await backend.client().getApp({ cluster: 'talos', namespace }),
      })),
    );
    expect(second.secret.data.passphrase).not.toBe(
      first.secret.data.passphrase,
    );
    expect(second.report.state!.path).not.toBe(first.report.state!.path);
  });

  await test.step('three pull requests remove the demo alone', async () => {
    async function follow(link) {
      await environment(demo).getByRole('link', { name: link }).click();
      await field(/to confirm/).fill(demo);
      await submitAndMerge();
      await page.goto(entityPath(app));
    }
    await follow('Prepare to retire');
    await follow('Destroy the workspace');
    await expect(environment(demo).getByRole('status')).toContainText(
      'Deleting',
    );
    await buckets.deleteBucket(
      (await bucketNames()).find(
        name => name.startsWith('restic-b2') && !before.buckets.includes(name),
      ),
    );
    await follow('Remove the app');

    await expect
      .poll(() => cluster.get(ref(kinds.namespace, demo)))
      .toBeUndefined();
    expect({ files: await files(), buckets: await bucketNames() }).toEqual(
      before,
    );
    await expect(portal.card.getByRole('status')).toHaveText([/Ready/]);
  });
});
