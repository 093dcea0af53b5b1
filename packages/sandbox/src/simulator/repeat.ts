import { setTimeout as sleep } from 'node:timers/promises';
import type { Stoppable } from '../process/Scope';

export type Log = (message: string) => void;

/** Runs `work` again and again, with a pause in between, whether or not it fails. */
export function repeat(
  pauseMs: number,
  log: Log,
  work: (signal: AbortSignal) => Promise<void>,
): Stoppable {
  const stopping = new AbortController();
  const { signal } = stopping;
  const done = (async () => {
    while (!signal.aborted) {
      await work(signal).catch(error => signal.aborted || log(String(error)));
      await sleep(pauseMs, undefined, { signal }).catch(() => {});
    }
  })();
  return {
    stop() {
      stopping.abort();
      return done;
    },
  };
}
