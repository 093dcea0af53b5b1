import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `probe` gives something truthy. A probe that throws ends the wait. */
export async function waitFor<T>(
  what: string,
  probe: () => T | Promise<T>,
  { timeoutMs = 180_000, intervalMs = 150 } = {},
): Promise<Exclude<NonNullable<T>, false>> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const result = await probe();
    if (result) return result as Exclude<NonNullable<T>, false>;
    if (Date.now() > deadline) {
      throw new Error(`Waited ${timeoutMs / 1000} s in vain for ${what}`);
    }
    await sleep(intervalMs);
  }
}
