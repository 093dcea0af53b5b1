import { ref } from 'sandbox';
import { entityPath, expect, test } from './fixtures';

const panel = (page, name) => page.getByRole('region', { name, exact: true });

async function formDataOf(link) {
  const href = await link.getAttribute('href');
  return JSON.parse(new URLSearchParams(href.split('?')[1]).get('formData')!);
}

test('an app in two environments shows each, with its own state and its own next stage', async ({
  page,
  portal,
  backend,
}) => {
  await portal.signIn(entityPath('shop'));
  const talos = portal.card.getByRole('group', { name: 'talos/shop' });
  const staging = portal.card.getByRole('group', { name: 'staging/shop' });
  await expect(talos).toContainText('restic-hz-shop');
  await expect(staging).toContainText('shop-staging.int');
  await expect(staging.getByRole('group', { name: 'Buckets' })).toContainText(
    'None',
  );

  // With no buckets there is nothing to prepare.
  expect(
    await formDataOf(
      staging.getByRole('link', { name: 'Destroy the workspace' }),
    ),
  ).toMatchObject({ app: 'shop', environment: 'staging', stage: 'destroy' });
  expect(
    await formDataOf(talos.getByRole('link', { name: 'Prepare to retire' })),
  ).toMatchObject({ app: 'shop', environment: 'talos', stage: 'prepare' });

  await staging.getByRole('link', { name: 'Details' }).click();
  const places = new Set();
  for (const cluster of ['staging', 'talos']) {
    const { state } = await backend
      .client()
      .getApp({ cluster, namespace: 'shop' });
    await page.getByRole('tab', { name: `${cluster}/shop` }).click();
    await expect(panel(page, 'OpenTofu state')).toContainText(state!.bucket!);
    await expect(panel(page, 'OpenTofu state')).toContainText(state!.path!);
    places.add(`${state!.bucket}/${state!.path}`);
  }
  expect(places.size).toBe(2);
});

test('an app with modules shows their versions, the records in their output, and checks to vouch for', async ({
  page,
  portal,
}) => {
  await portal.signIn(`${entityPath('build-farm')}/tofu-workspace`);
  await expect(panel(page, 'Modules')).toContainText(/dns-records.*v0\.7\.0/);
  await expect(panel(page, 'Findings')).toContainText(/storage.*main/);
  await expect(panel(page, 'Outputs')).toContainText('records_by_key');
  await expect(panel(page, 'DNS records')).toContainText(
    'AAAA 2001:db8::21, 2001:db8::22',
  );
  await expect(panel(page, 'Buckets')).toContainText('Unknown');
  await expect(panel(page, 'Retirement')).toContainText('Cannot tell');
  await expect(
    panel(page, 'Retirement').getByText(/To vouch for this/),
  ).toHaveText([/dns/, /storage/]);

  await page.goto('/tofu-workspace?view=modules&search=dns-records');
  await expect(page.locator('tbody tr')).toHaveText([/v0\.7\.0.*build-farm/]);
});

test('destroy waits until a person has vouched for each module, and the pull request says who', async ({
  page,
  portal,
  backend,
  repository,
}) => {
  const app = 'build-farm';
  const { decommission } = await backend
    .client()
    .getApp({ cluster: 'talos', namespace: app });
  const ids = decommission.checks
    .filter(check => check.attestable)
    .map(check => check.id);
  const refused = await backend.runTemplate('tofu-retire-app', {
    app,
    confirm: app,
    environment: 'talos',
    stage: 'destroy',
    attest: ids.slice(1),
    repoUrl: repository.repoUrl,
  });
  expect(refused.status).toBe('failed');
  expect(refused.log).toContain(ids[0]);

  await portal.signIn(entityPath(app));
  await portal.card
    .getByRole('link', { name: 'Destroy the workspace' })
    .click();
  for (const [index, id] of ids.entries()) {
    await page.getByRole('button', { name: 'Add Item' }).click();
    await page.locator(`#root_attest_${index}`).fill(id);
  }
  await page.getByRole('textbox', { name: /to confirm/ }).fill(app);
  const task = await backend.finishedTask(await portal.submitTemplate());
  expect(task.status, task.log).toBe('completed');

  // Closed unmerged, so that the demo stays as it is.
  const { body } = await repository.gitea.api(
    'PATCH',
    `/repos/${repository.name}/pulls/${task.pullRequest}`,
    { state: 'closed' },
  );
  for (const text of [...ids, 'guest']) expect(body).toContain(text);
});

test('pools show who consumes them, and a missing one becomes a finding', async ({
  page,
  portal,
  backend,
  cluster,
}) => {
  await portal.signIn('/tofu-workspace?view=pools');
  const consumers = {
    'hv-pool-a': ['talos/dashboard', 'talos/shop'],
    'hv-pool-b': ['talos/build-farm', 'talos/shop'],
    'st-pool-a': ['talos/dashboard', 'talos/shop'],
    'st-pool-b': ['talos/build-farm'],
  };
  for (const [pool, apps] of Object.entries(consumers)) {
    const row = page.getByRole('row', { name: new RegExp(`^${pool}`) });
    const links = row.getByRole('link', { name: /^talos\// });
    await expect(links).toHaveCount(apps.length);
    expect((await links.allTextContents()).sort()).toEqual(apps);
  }
  const { decommission } = await backend
    .client()
    .getApp({ cluster: 'talos', namespace: 'pools' });
  expect(decommission.verdict).toBe('blocked');

  await page.goto(`${entityPath('dashboard')}/tofu-workspace`);
  await expect(panel(page, 'Claims and pools')).toContainText('hv-pool-a');
  const claim = {
    ...ref(
      { apiVersion: 'c5c3.io/v1alpha1', kind: 'OpenStackCluster' },
      'extra-cloud',
      'dashboard',
    ),
    spec: { name: 'extra-cloud', hypervisorClusters: ['hv-pool-z'] },
  };
  await cluster.apply(claim);
  try {
    await expect(panel(page, 'Claims and pools')).toContainText(
      'hv-pool-z is missing',
    );
    await expect(panel(page, 'Findings')).toContainText('hv-pool-z');
  } finally {
    await cluster.delete(claim);
  }
});
