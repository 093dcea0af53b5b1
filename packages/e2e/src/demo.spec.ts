import { entityPath, expect, test } from './fixtures';

test('the guest signs in, and each demo app is in the state that it is meant to show', async ({
  page,
  portal,
  backend,
}) => {
  await page.goto(entityPath('wiki'));
  await page.getByRole('button', { name: 'Enter' }).click();
  await expect(portal.card.getByRole('status')).toContainText('Ready');

  const summary = async (namespace, cluster = 'talos') => {
    const { status, buckets, dnsRecords } = await backend
      .client()
      .getApp({ cluster, namespace });
    return `${status}, ${buckets.length} buckets, ${dnsRecords.length} records`;
  };
  expect({
    wiki: await summary('wiki'),
    dashboard: await summary('dashboard'),
    notes: await summary('notes'),
    billing: await summary('billing'),
    forum: await summary('forum'),
    shop: await summary('shop'),
    stagingShop: await summary('shop', 'staging'),
    buildFarm: await summary('build-farm'),
  }).toEqual({
    wiki: 'ready, 2 buckets, 2 records',
    dashboard: 'ready, 0 buckets, 1 records',
    notes: 'absent, 0 buckets, 1 records',
    billing: 'failing, 2 buckets, 1 records',
    forum: 'stuck, 2 buckets, 1 records',
    shop: 'ready, 2 buckets, 1 records',
    stagingShop: 'ready, 0 buckets, 1 records',
    buildFarm: 'ready, 0 buckets, 2 records',
  });
});
