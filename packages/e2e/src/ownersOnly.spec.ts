import { entityPath, expect, test } from './fixtures';

const TEAM_B_APPS = /billing|forum|shop/;

test("the owners-only policy hides another team's app from the screens", async ({
  page,
  portal,
}) => {
  await portal.signIn('/tofu-workspace', 'team-a-developer');
  const table = page.getByRole('table').or(page.getByRole('grid'));
  await expect(table).toContainText('wiki');
  await expect(table).not.toContainText(TEAM_B_APPS);

  await page.goto(entityPath('billing'));
  await expect(portal.card).toContainText(/permission|allowed|access/i);
  await expect(page.locator('body')).not.toContainText('restic-hz-billing');
});

test("the owners-only policy hides another team's app from every answer", async ({
  backend,
}) => {
  const read = async (user, path) => {
    const response = await backend.fetch(user, `tofu-workspace/${path}`);
    return { status: response.status, text: await response.text() };
  };

  for (const path of ['apps', 'buckets', 'dns-records', 'export/apps']) {
    const [admin, owner, other] = await Promise.all(
      ['guest', 'team-b-developer', 'team-a-developer'].map(user =>
        read(user, path),
      ),
    );
    expect(admin.text, path).toMatch(TEAM_B_APPS);
    expect(owner.text, path).toMatch(TEAM_B_APPS);
    expect(other.status, path).toBe(200);
    expect(other.text, path).not.toMatch(TEAM_B_APPS);
  }

  // Of the demo apps, only the platform team's build farm has a finding.
  expect((await read('guest', 'findings')).text).toContain('build-farm');
  const findings = await read('team-a-developer', 'findings');
  expect(findings.status).toBe(200);
  expect(findings.text).not.toMatch(/build-farm|module-on-branch/);

  for (const path of [
    'apps/talos/billing',
    'apps/talos/billing/timeline',
    'entities/component/default/billing',
  ]) {
    expect((await read('team-b-developer', path)).status, path).toBe(200);
    expect([403, 404], path).toContain(
      (await read('team-a-developer', path)).status,
    );
  }

  // The dashboard shares its pools with team B's shop.
  const { text } = await read('team-a-developer', 'apps/talos/dashboard');
  expect(text).toContain('hv-pool-a');
  expect(text).not.toMatch(TEAM_B_APPS);
});
