import { setTimeout } from 'node:timers/promises';

/** The mirror's clocks. Only tests change them. */
export interface Timings {
  /** A watch lasts between this and a fifth more. With `graceMs`, that bounds unnoticed silence. */
  watchMs: number;
  /** How long an answer that is due may keep us waiting. */
  graceMs: number;
  /** For one page of a list. */
  requestMs: number;
  heartbeatMs: number;
  /** The first pause after a failure. It doubles up to `maxRetryMs`. */
  retryMs: number;
  maxRetryMs: number;
  /** Between looks for new clusters, and for kinds that are not installed. */
  discoveryMs: number;
  /** How long a kind that was served must stay missing to count as removed. */
  goneMs: number;
  /** A kind is listed again after between this and twice this. */
  relistMs: number;
}

export const DEFAULT_TIMINGS: Timings = {
  watchMs: 40_000,
  graceMs: 10_000,
  requestMs: 30_000,
  heartbeatMs: 10_000,
  retryMs: 1_000,
  maxRetryMs: 30_000,
  discoveryMs: 60_000,
  goneMs: 30_000,
  relistMs: 30 * 60_000,
};

const MAX_RETRY_AFTER_MS = 5 * 60_000;

/** Between `ms` and `share` of it more, so that kinds and replicas drift apart. */
export function jitter(ms: number, share: number): number {
  return ms * (1 + Math.random() * share);
}

/** The pause after that many failures in a row, at least what the server asked for. */
export function retryDelay(
  { retryMs, maxRetryMs }: Timings,
  failures: number,
  retryAfterMs = 0,
): number {
  const backoff = Math.min(retryMs * 2 ** (failures - 1), maxRetryMs);
  const asked = Math.min(retryAfterMs, MAX_RETRY_AFTER_MS);
  return jitter(Math.max(backoff, asked), 0.2);
}

/** Ends early, without an error, when the signal is aborted. */
export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await setTimeout(ms, undefined, { signal }).catch(() => {});
}
