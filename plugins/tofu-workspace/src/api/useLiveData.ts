import { useApiHolder } from '@backstage/core-plugin-api';
import { signalApiRef } from '@backstage/plugin-signals-react';
import { SIGNAL_CHANNEL } from 'backstage-plugin-tofu-workspace-common';
import { useCallback, useEffect, useRef, useState } from 'react';
import { statusOf } from './failures';

// A signal can be lost, and the signals client does not say when it is disconnected.
const POLL_WITH_SIGNALS_MS = 20_000;
const POLL_WITHOUT_SIGNALS_MS = 5_000;
const TIMEOUT_MS = 15_000;

/** The pause between fetches for screens that need not follow within a second. */
export const RELAXED_GAP_MS = 2_000;

export interface LiveData<T> {
  /** With `error`, this is the last good answer and no longer current. */
  data?: T;
  fetchedAt?: string;
  error?: Error;
  /** The answer to the question before, until this one has its own. */
  previous?: T;
  refresh(): void;
}

type Answer<T> = Pick<LiveData<T>, 'data' | 'fetchedAt' | 'error'>;

/** A request that hangs would otherwise leave old data looking current. */
function withTimeout<T>(request: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error('The backend did not answer in time.')),
      TIMEOUT_MS,
    );
    request.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * Keeps the answer of `load`, which must be memoised, current. The first signal
 * fetches at once; those that arrive during a fetch or the `gapMs` after it
 * share one more.
 */
export function useLiveData<T>(
  load: () => Promise<T>,
  gapMs = 300,
): LiveData<T> {
  const signals = useApiHolder().get(signalApiRef);
  const [state, setState] = useState<Answer<T> & { load?: typeof load }>({});
  const fetchSoon = useRef<() => void>();
  const refresh = useCallback(() => fetchSoon.current?.(), []);

  useEffect(() => {
    let answer: Answer<T> = {};
    let busy = false;
    let wanted = false;
    let stopped = false;
    let gap: ReturnType<typeof setTimeout> | undefined;

    async function run(): Promise<void> {
      wanted = busy;
      if (busy) return;
      busy = true;
      try {
        const data = await withTimeout(load());
        answer = { data, fetchedAt: new Date().toISOString() };
      } catch (caught) {
        const error = caught as Error;
        // What the viewer may no longer see must leave the screen.
        answer = statusOf(error) === 403 ? { error } : { ...answer, error };
      }
      if (stopped) return;
      setState({ ...answer, load });
      gap = setTimeout(() => {
        busy = false;
        if (wanted) run();
      }, gapMs);
    }

    fetchSoon.current = run;
    run();
    return () => {
      stopped = true;
      clearTimeout(gap);
    };
  }, [load, gapMs]);

  useEffect(() => {
    const refreshIfVisible = (): void => {
      if (!document.hidden) refresh();
    };
    const subscription = signals?.subscribe(SIGNAL_CHANNEL, refreshIfVisible);
    const poll = setInterval(
      refreshIfVisible,
      signals ? POLL_WITH_SIGNALS_MS : POLL_WITHOUT_SIGNALS_MS,
    );
    document.addEventListener('visibilitychange', refreshIfVisible);
    return () => {
      subscription?.unsubscribe();
      clearInterval(poll);
      document.removeEventListener('visibilitychange', refreshIfVisible);
    };
  }, [signals, refresh]);

  const { load: answered, ...answer } = state;
  return answered === load
    ? { ...answer, refresh }
    : { previous: answer.error ? undefined : answer.data, refresh };
}
