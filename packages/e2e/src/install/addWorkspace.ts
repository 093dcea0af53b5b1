import { expect, type Page } from '@playwright/test';
import type { Platform } from 'sandbox';
import { Backend } from '../fixtures/Backend';
import { entityPath, Portal } from '../fixtures/Portal';

export const APP = 'wiki';
export const HOSTNAME = 'wiki.int.kueber.eu';

/** Registers the app's entity, signs in as the generated app's guest, and opens the entity's page. */
export async function openEntity(
  page: Page,
  url: string,
  { gitea, repo }: Platform,
): Promise<Portal> {
  const session = await fetch(`${url}/api/auth/guest/refresh`);
  const headers = {
    authorization: `Bearer ${(await session.json()).backstageIdentity.token}`,
    'content-type': 'application/json',
  };
  const target = `${gitea.url}/${repo}/src/branch/main/k8s/apps/${APP}/catalog-info.yaml`;
  await fetch(`${url}/api/catalog/locations`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ type: 'url', target }),
  });
  for (const entity of [
    `component/default/${APP}`,
    'template/default/tofu-add-workspace',
  ]) {
    const path = `${url}/api/catalog/entities/by-name/${entity}`;
    await expect
      .poll(async () => (await fetch(path, { headers })).status, entity)
      .toBe(200);
  }

  await page.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    route => route.abort(),
  );
  await page.goto(`${url}${entityPath(APP)}`);
  await page.getByRole('button', { name: 'Enter' }).click();
  return new Portal(page, new Backend(url));
}

/** The main job: from the card to a pull request, and after its merge back to the card. */
export async function addWorkspace(
  page: Page,
  portal: Portal,
  { gitea, repo, minio }: Platform,
): Promise<void> {
  const { card } = portal;
  await expect(card.getByRole('status')).toContainText('No workspace');
  const entityUrl = page.url();
  await card.getByRole('link', { name: 'Add a workspace' }).click();

  const field = (name: string) =>
    page.getByRole('textbox', { name, exact: true });
  await expect(field('App')).toHaveValue(APP);
  await page.getByRole('checkbox', { name: 'Add backups' }).check();
  await page.getByRole('button', { name: 'Next', exact: true }).click();
  await field('GitOps repository').fill(`${gitea.url}/${repo}`);
  await portal.submitTemplate();
  await expect(page.getByText('Pull request', { exact: true })).toBeVisible();

  await page.goto(entityUrl);
  await expect(card.getByRole('status')).toContainText('No workspace');
  await gitea.merge(repo, 1);
  await expect(card.getByRole('status')).toContainText('Ready');

  const group = (name: string) =>
    card.getByRole('group', { name, exact: true });
  const buckets = (await minio.listBuckets()).filter(name =>
    name.includes(APP),
  );
  expect(buckets).toHaveLength(2);
  for (const name of buckets) {
    await expect(group('Buckets')).toContainText(name);
  }
  await expect(group('DNS records')).toContainText(HOSTNAME);
  await expect(group('Retirement')).toContainText('Blocked');
}
