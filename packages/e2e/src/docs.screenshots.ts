import type { Locator, Page } from '@playwright/test';
import { checkoutPath } from 'sandbox';
import { entityPath, expect, test } from './fixtures';

// Writes the images of the docs: `./dev screenshots`.

test.use({ viewport: { width: 1340, height: 1500 } });

const panel = (page: Page, name: string): Locator =>
  page.getByRole('region', { name, exact: true });

/** Saves the part of the page from the top of `first` to the bottom of `last`. */
async function save(name: string, first: Locator, last = first): Promise<void> {
  const page = first.page();
  // Each machine's `system-ui` is another font.
  await page.addStyleTag({
    content:
      '* { --bui-font-regular: Helvetica, Arial, sans-serif !important }',
  });
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  const [top, bottom] = [
    (await first.boundingBox())!,
    (await last.boundingBox())!,
  ];
  const margin = 8;
  await page.screenshot({
    path: checkoutPath(`docs/images/${name}.png`),
    animations: 'disabled',
    clip: {
      x: top.x - margin,
      y: top.y - margin,
      width: top.width + 2 * margin,
      height: bottom.y + bottom.height - top.y + 2 * margin,
    },
  });
}

test('card and tab', async ({ page, portal }) => {
  await portal.signIn(entityPath('wiki'));
  await expect(portal.card.getByText(/· confirmed/)).toHaveCount(4);
  await save('card', portal.card);

  await portal.card.getByRole('link', { name: 'Details' }).click();
  await save(
    'tab',
    panel(page, 'Status of talos/wiki'),
    panel(page, 'Buckets'),
  );
});

test('overview', async ({ page, portal }) => {
  await portal.signIn('/tofu-workspace');
  await expect(page.getByRole('table')).toContainText('team-a');
  await expect(panel(page, 'Clusters')).toBeVisible();
  await save('overview', page.locator('main > div'));
});

test('retire', async ({ page, portal, backend, repository }) => {
  const app = 'gallery';
  const task = await backend.runTemplate('tofu-retire-app', {
    app,
    confirm: app,
    environment: 'talos',
    stage: 'prepare',
    repoUrl: repository.repoUrl,
  });
  expect(task.status, task.log).toBe('completed');
  // In a sandbox that has been through this before, there is nothing to merge.
  if (task.pullRequest) await repository.merge(task.pullRequest);

  await portal.signIn(`${entityPath(app)}/tofu-workspace`);
  const retirement = panel(page, 'Retirement');
  await expect(retirement.getByText(/^Not met: /)).toHaveText([
    /is empty/,
    /is empty/,
  ]);
  await page.setViewportSize({ width: 1340, height: 3000 });
  await save('retire', retirement);
});
