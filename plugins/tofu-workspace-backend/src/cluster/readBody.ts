import type { ClusterConnection } from './ClusterConnection';
import { ClusterError } from './ClusterError';

/** How long to wait for an answer. */
export interface Patience {
  /** From the start of the request. Covers the headers too: a proxy sends them with the first event. */
  timeoutMs: number;
  /** Past the timeout, the request lives on while data keeps coming this often. */
  graceMs: number;
  signal?: AbortSignal;
}

type Get = ClusterConnection['get'];

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * The body of a successful answer, as it arrives.
 * @throws `ClusterError` for any other answer, or none.
 */
export async function* streamBody(
  get: Get,
  path: string,
  { timeoutMs, graceMs, signal }: Patience,
): AsyncGenerator<Uint8Array> {
  const request = new AbortController();
  const deadline = performance.now() + timeoutMs;

  // Only waiting counts, not the time that the caller spends on a chunk. This
  // also gives up on work that ignores signals, such as a credential plugin.
  function patiently<T>(work: Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const timer = setTimeout(
        giveUp,
        Math.max(deadline - performance.now(), graceMs),
      );
      function release(): void {
        clearTimeout(timer);
        signal?.removeEventListener('abort', giveUp);
      }
      function giveUp(): void {
        release();
        reject(new ClusterError('silent', 'The cluster stopped answering.'));
      }
      signal?.addEventListener('abort', giveUp);
      work.then(resolve, reject).finally(release);
      if (signal?.aborted) {
        giveUp();
      }
    });
  }

  try {
    signal?.throwIfAborted();
    const { status, retryAfter, body } = await patiently(
      get(path, request.signal),
    );
    const chunks = body[Symbol.asyncIterator]();
    const refusal: Uint8Array[] = [];
    for (;;) {
      const next = await patiently(chunks.next());
      if (next.done) {
        break;
      } else if (status === 200) {
        yield next.value;
      } else {
        refusal.push(next.value);
      }
    }
    if (status !== 200) {
      const answer = parseJson(Buffer.concat(refusal).toString());
      throw ClusterError.fromAnswer(status, answer, retryAfter);
    }
  } catch (error) {
    throw ClusterError.from(error);
  } finally {
    request.abort();
  }
}

/** The whole of {@link streamBody}. */
export async function readBody(
  get: Get,
  path: string,
  patience: Patience,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of streamBody(get, path, patience)) {
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
