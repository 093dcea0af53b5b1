import { kinds, ref, run } from 'sandbox';
import { entityPath, expect, test } from './fixtures';
import { addBackedUpApp, BACKUP, OWNER } from './fixtures/backedUpApp';

test("deleting a guarded app's namespace hangs, and the portal's advice frees it with the backups intact", async ({
  page,
  portal,
  backend,
  repository,
  sandbox,
  cluster,
  buckets,
}) => {
  const { app, hostname, bucketNames } = await addBackedUpApp('ledger', {
    repository,
    backend,
    buckets,
  });
  const namespace = ref(kinds.namespace, app);
  const deletion = page.getByRole('region', { name: 'Deletion', exact: true });
  await portal.signIn(entityPath(app), OWNER);
  await expect(portal.card.getByRole('status')).toContainText('Ready');

  await test.step('the card shows the deletion as stuck', async () => {
    // Or Flux would bring the namespace back as soon as it has gone.
    await cluster.patch(ref(kinds.kustomization, app, 'flux-system'), {
      spec: { suspend: true },
    });
    await cluster.delete(namespace);
    await expect(portal.card.getByRole('status')).toContainText('Stuck');
  });

  await test.step('the tab gives the cause and what is at stake', async () => {
    await portal.card.getByRole('link', { name: /^Details/ }).click();
    await expect(deletion).toContainText('ProviderConfigUsage');
    for (const name of [...bucketNames, hostname]) {
      await expect(deletion).toContainText(name);
    }
    await expect(deletion).not.toContainText(/retainBuckets|finalizers/);
    expect(await cluster.get(namespace)).toMatchObject({
      status: { phase: 'Terminating' },
    });
  });

  await test.step('the owner has one notification, and another team none', async () => {
    const inbox = async user => {
      const answer = await backend.fetch(user, `notifications?search=${app}`);
      return (await answer.json()).notifications.map(each => each.payload);
    };
    await expect
      .poll(() => inbox(OWNER))
      .toMatchObject([
        {
          title: `${app} in talos is stuck in deletion`,
          link: entityPath(app),
        },
      ]);
    expect(await inbox('team-b-developer')).toEqual([]);
  });

  await test.step('its command, run as shown, lets the namespace go', async () => {
    const command = await deletion.locator('pre').first().innerText();
    expect(command).toMatch(/^kubectl /);
    await run('sh', ['-c', command], {
      env: { KUBECONFIG: sandbox.kubeconfig },
    });

    await expect
      .poll(() => cluster.get(namespace), { timeout: 180_000 })
      .toBeUndefined();
    for (const name of bucketNames) {
      expect(await buckets.readObject(name, BACKUP.key)).toBe(BACKUP.body);
    }
  });

  await test.step('what it left is listed, and dismissing a bucket deletes nothing', async () => {
    await page.goto(`/tofu-workspace?view=leftovers&search=${app}`);
    const rows = page.getByRole('table').locator('tbody tr');
    await expect(rows).toHaveCount(3);
    const [dismissed] = bucketNames;
    await page.getByRole('button', { name: `Dismiss ${dismissed}` }).click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: 'Dismiss' })
      .click();

    await expect(rows).toHaveCount(2);
    await expect(page.getByRole('table')).not.toContainText(dismissed);
    expect(await buckets.readObject(dismissed, BACKUP.key)).toBe(BACKUP.body);
  });
});
