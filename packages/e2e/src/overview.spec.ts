import { readFile } from 'node:fs/promises';
import { kinds, ref } from 'sandbox';
import { expect, test } from './fixtures';

const rowsOf = page => page.getByRole('table').locator('tbody tr');
const firstCellsOf = page => rowsOf(page).locator('td:first-child');

test('lists the worst apps first, and keeps filters in the URL through a reload and Back', async ({
  page,
  portal,
}) => {
  await portal.signIn('/tofu-workspace');
  await expect(rowsOf(page).first()).toContainText('Stuck');
  await expect(page.getByRole('region', { name: 'Clusters' })).toContainText(
    /talos\s*Live/,
  );

  const failing = page.getByRole('button', { name: /^Failing \d+$/ });
  await failing.click();
  await expect(firstCellsOf(page)).toHaveText(['billing']);
  await page.reload();
  await expect(failing).toHaveAttribute('aria-pressed', 'true');
  await expect(firstCellsOf(page)).toHaveText(['billing']);

  await page.goBack();
  await page.getByRole('combobox', { name: 'Cluster' }).selectOption('staging');
  await expect(firstCellsOf(page)).toHaveText(['shop']);
  await expect(page).toHaveURL('/tofu-workspace?cluster=staging');
});

test('answers who owns a bucket or a hostname', async ({ page, portal }) => {
  await portal.signIn('/tofu-workspace');
  await page.getByRole('tab', { name: /^Buckets/ }).click();
  await page.getByRole('searchbox').pressSequentially('restic-hz-billing');
  await expect(rowsOf(page)).toHaveText([/restic-hz-billing.*team.b/i]);

  await page.getByRole('tab', { name: /^DNS records/ }).click();
  await expect(page.getByText('Nothing matches the filters.')).toBeVisible();
  await page.getByRole('searchbox').fill('docs.int');
  await expect(rowsOf(page)).toHaveText([/docs\.int.*wiki.*team.a/i]);
});

test('sorts and pages on the server, and exports every matching row', async ({
  page,
  portal,
}) => {
  await portal.signIn(
    '/tofu-workspace?owner=group:default/team-b&cluster=talos&limit=2',
  );
  await page.getByRole('button', { name: 'App', exact: true }).click();
  await expect(firstCellsOf(page)).toHaveText(['billing', 'forum']);
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(firstCellsOf(page)).toHaveText(['shop']);

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export CSV' }).click();
  const csv = await readFile(await (await download).path(), 'utf8');
  const lines = csv.trim().split('\n').slice(1);
  expect(lines.map(line => /billing|forum|shop/.exec(line)?.[0])).toEqual([
    'billing',
    'forum',
    'shop',
  ]);

  await page.getByRole('button', { name: 'Previous' }).click();
  await expect(firstCellsOf(page)).toHaveText(['billing', 'forum']);
});

test('shows a workspace with no entity as it appears, and opens its detail', async ({
  page,
  portal,
  cluster,
}) => {
  const name = 'stray';
  await portal.signIn(`/tofu-workspace?view=coverage&search=${name}`);
  await expect(page.getByText('Nothing matches the filters.')).toBeVisible();

  const namespace = ref(kinds.namespace, name);
  const workspace = ref(kinds.tofuWorkspace, 'workspace', name);
  const { spec } = (await cluster.get(
    ref(kinds.tofuWorkspace, 'workspace', 'dashboard'),
  ))!;
  await cluster.apply({
    ...namespace,
    metadata: { name, labels: { 'sandbox/unmanaged': 'true' } },
  });
  try {
    await cluster.apply({ ...workspace, spec });
    await expect(rowsOf(page)).toHaveText([
      /A workspace with no catalog entity/,
    ]);

    await page.getByRole('link', { name, exact: true }).click();
    await expect(
      page.getByRole('region', { name: `Status of talos/${name}` }),
    ).toContainText('Progressing');
    await page.getByRole('link', { name: 'Back to the overview' }).click();
    await expect(page.getByRole('searchbox')).toHaveValue(name);
  } finally {
    await cluster.delete(workspace);
    await cluster.delete(namespace);
  }
});

test('links to the template that creates an app, and asks no other host for anything', async ({
  page,
  portal,
  sandbox,
}) => {
  const hosts = new Set<string>();
  page.on('request', request => hosts.add(new URL(request.url()).host));
  await portal.signIn('/tofu-workspace');
  await page.getByRole('link', { name: 'Create an app' }).click();
  await expect(page).toHaveURL(/tofu-create-app/);
  await expect(page.getByRole('textbox').first()).toBeVisible();
  expect([...hosts]).toEqual([new URL(sandbox.portalUrl).host]);
});
