import type { OverviewPage } from 'backstage-plugin-tofu-workspace-common';
import { deepEqual } from 'node:assert/strict';
import { waitFor } from 'sandbox';
import { ADMIN, failingAmong } from './population';
import type { PortalProcess } from './PortalProcess';

export interface Start {
  /** From the plugin's first request to a complete overview. */
  ms: number;
  stallMs: number;
}

/** Follows a portal that has just come up, as an open overview page would. */
export async function measureStart(
  portal: PortalProcess,
  apps: number,
): Promise<Start> {
  await portal.signIn(ADMIN);
  const totals = await waitFor(
    'every app to be assessed',
    async () => {
      const { answer } = await portal.request<OverviewPage<'apps'>>(
        ADMIN,
        'tofu-workspace/apps',
      );
      return answer.complete && answer.totals;
    },
    { timeoutMs: 600_000, intervalMs: 250 },
  );
  const endedAt = Date.now();
  const { startedAt, stallMs } = await portal.read();

  const failing = failingAmong(apps).length;
  deepEqual(totals.status, apps ? { ready: apps - failing, failing } : {});
  return { ms: endedAt - startedAt!, stallMs };
}
