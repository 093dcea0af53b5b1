import { kinds, readTree, ref } from 'sandbox';
import { entityPath, expect, test } from './fixtures';
import { addBackedUpApp, OWNER } from './fixtures/backedUpApp';

test('three pull requests retire an app, but not while its buckets hold data', async ({
  page,
  portal,
  backend,
  repository,
  sandbox,
  cluster,
  buckets,
}) => {
  test.slow();
  const { app, hostname, bucketNames } = await addBackedUpApp('album', {
    repository,
    backend,
    buckets,
  });
  const backblaze = bucketNames.find(name => name.startsWith('restic-b2'));
  const region = name => page.getByRole('region', { name, exact: true });
  const namespace = () => cluster.get(ref(kinds.namespace, app));

  async function recordNames() {
    const { url, token, zoneId } = sandbox.netbird;
    const response = await fetch(`${url}/api/dns/zones/${zoneId}/records`, {
      headers: { Authorization: `Token ${token}` },
    });
    return (await response.json()).map(record => record.name);
  }

  async function followCard(link) {
    await portal.card.getByRole('link', { name: link }).click();
    await page.getByRole('textbox', { name: /to confirm/ }).fill(app);
    const id = await portal.submitTemplate();
    const task = await backend.finishedTask(id, OWNER);
    expect(task.status, task.log).toBe('completed');
    await repository.merge(task.pullRequest);
    await page.evaluate('history.go(-2)');
  }

  async function onTab(look) {
    await portal.card.getByRole('link', { name: /^Details/ }).click();
    await look();
    await page.goBack();
  }

  async function refusal(stage, user = OWNER) {
    const { repoUrl } = repository;
    const values = { app, confirm: app, environment: 'talos', stage, repoUrl };
    const task = await backend.runTemplate('tofu-retire-app', values, user);
    expect(task.status, task.log).toBe('failed');
    return task.log;
  }

  await test.step('another team may not retire it, and no command empties a live bucket', async () => {
    expect(await refusal('prepare', 'team-b-developer')).toContain(
      'tofu-workspace.app.decommission',
    );
    expect(await recordNames()).toContain(hostname);
    await portal.signIn(entityPath(app), OWNER);
    await onTab(async () => {
      await expect(region('Retirement')).toContainText('Blocked');
      await expect(region('Retirement')).not.toContainText('mc rm');
    });
  });

  await test.step('after prepare, destroy is refused while the buckets hold data', async () => {
    await followCard('Prepare to retire');
    await onTab(async () => {
      for (const name of bucketNames) {
        await expect(region('Retirement')).toContainText(
          `--versions tofu-workspace/${name}/`,
        );
      }
      await expect(page.getByRole('link', { name: 'Destroy' })).toBeHidden();
    });
    const log = await refusal('destroy');
    for (const name of bucketNames) {
      expect(log).toContain(`bucket-empty:${name} (failed)`);
    }
    expect(await refusal('remove')).toContain('Cannot remove');
  });

  await test.step('once they are empty, destroy waits for a person to delete the Backblaze bucket', async () => {
    for (const name of bucketNames) await buckets.emptyBucket(name);
    await followCard('Destroy the workspace');
    await onTab(() =>
      expect(region('Deletion')).toContainText(`b2 bucket delete ${backblaze}`),
    );
    await expect(portal.card.getByRole('status')).toContainText('Deleting');
    expect(await refusal('remove')).toContain('Cannot remove');
    await buckets.deleteBucket(backblaze);
  });

  await test.step('remove leaves no namespace, bucket, record or file', async () => {
    expect(await namespace()).toMatchObject({ status: { phase: 'Active' } });
    await followCard('Remove the app');

    await expect.poll(namespace, { timeout: 180_000 }).toBeUndefined();
    const ofApp = names => names.filter(name => name.includes(app));
    expect(ofApp(await buckets.listBuckets())).toEqual([]);
    expect(ofApp(await recordNames())).toEqual([]);
    const files = await readTree(`${await repository.checkOut()}/k8s`);
    expect(ofApp(Object.entries(files).flat())).toEqual([]);
  });
});
