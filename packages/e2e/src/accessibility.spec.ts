import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { entityPath, expect, test } from './fixtures';

/** Checks what the plugin draws, with every disclosure open. The portal's frame is not ours. */
async function violationsIn(page: Page, selector: string): Promise<string[]> {
  await expect(page.locator(selector).getByRole('progressbar')).toHaveCount(0);
  await page
    .locator('details')
    .evaluateAll(all => all.forEach(it => it.setAttribute('open', '')));
  const { violations } = await new AxeBuilder({ page })
    .include(selector)
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(node => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });

    test('the card and the tab pass axe', async ({ page, portal }) => {
      await portal.signIn('/tofu-workspace');
      await expect(page.locator('body')).toHaveAttribute(
        'data-theme-mode',
        colorScheme,
      );

      // Two environments, an error, a stuck deletion, and no workspace.
      for (const app of ['shop', 'billing', 'forum', 'notes']) {
        await page.goto(entityPath(app));
        const details = portal.card.getByRole('link', {
          name: `Details of talos/${app}`,
        });
        await details.waitFor();
        expect(
          await violationsIn(page, 'section[aria-label=Workspace]'),
          `${app}'s card`,
        ).toEqual([]);

        await details.click();
        await page.getByRole('region', { name: 'Timeline' }).waitFor();
        expect(
          await violationsIn(
            page,
            'main section, main [aria-label=Environments]',
          ),
          `${app}'s tab`,
        ).toEqual([]);
      }
    });

    test('the overview passes axe', async ({ page, portal }) => {
      await portal.signIn('/tofu-workspace');
      for (const view of ['Apps', 'Buckets', 'Findings', 'Pools']) {
        await page.getByRole('tab', { name: view }).click();
        await page.getByRole('table', { name: view }).waitFor();
        expect(await violationsIn(page, 'main'), view).toEqual([]);
      }
    });
  });
}
