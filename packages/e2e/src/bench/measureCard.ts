import { chromium, type Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { entityPath, Portal } from '../fixtures/Portal';
import type { Cluster } from './Cluster';
import { percentile } from './percentile';
import { appName, OWNERS, range } from './population';
import type { PortalProcess } from './PortalProcess';

/** The 95th percentiles, in milliseconds from sending a write. */
export interface CardDelay {
  shownMs: number;
  /** Until the API server answered the write. */
  writtenMs: number;
}

/** Even, so that the app ends as it began. */
const CHANGES = 40;
const OTHER_CHANGES_EVERY_MS = 100;

async function timeChanges(
  page: Page,
  portal: PortalProcess,
  cluster: Cluster,
): Promise<CardDelay> {
  const screen = new Portal(page, portal.backend);
  await screen.signIn(entityPath(appName(0)), OWNERS[0]);
  await screen.card.getByRole('status').getByText('Ready').first().waitFor();
  const card = await screen.card.elementHandle();

  const shown: number[] = [];
  const written: number[] = [];
  for (const change of range(CHANGES)) {
    // At random, so as not to fall in step with the signals.
    await sleep(Math.random() * 400);
    const failing = change % 2 === 0;
    const began = performance.now();
    await cluster.reconcile(0, { failing });
    written.push(performance.now() - began);
    // Unlike a locator, this looks at every frame.
    await page.waitForFunction(
      ([element, word]) =>
        element?.querySelector('[role=status]')?.textContent?.startsWith(word),
      [card, failing ? 'Failing' : 'Ready'] as const,
    );
    shown.push(performance.now() - began);
  }
  return { shownMs: percentile(shown, 95), writtenMs: percentile(written, 95) };
}

/**
 * Breaks and mends the app whose card is open in Chromium. Other apps change
 * meanwhile, since only then do signals and fetches wait their turn.
 */
export async function measureCard(
  portal: PortalProcess,
  cluster: Cluster,
): Promise<CardDelay> {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ['--disable-gpu', '--disable-quic'],
    handleSIGINT: false,
  });
  let done = false;
  async function changeOthers(): Promise<void> {
    for (let count = 0; !done; count++) {
      await Promise.all([
        cluster.reconcile(1 + (count % (cluster.apps - 1)), {}),
        sleep(OTHER_CHANGES_EVERY_MS),
      ]);
    }
  }
  try {
    const page = await browser.newPage({ baseURL: portal.url });
    page.setDefaultTimeout(60_000);
    const [delay] = await Promise.all([
      timeChanges(page, portal, cluster).finally(() => (done = true)),
      changeOthers(),
    ]);
    return delay;
  } finally {
    await browser.close();
  }
}
