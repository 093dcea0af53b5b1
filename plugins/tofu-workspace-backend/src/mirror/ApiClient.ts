import pLimit from 'p-limit';
import type { ClusterConnection } from '../cluster/ClusterConnection';
import { ClusterError } from '../cluster/ClusterError';
import { parseJson, readBody, streamBody } from '../cluster/readBody';
import type { Pacer } from './Pacer';
import type { Timings } from './timings';

/** A page is parsed in one go, and a Workspace can be 20 KB. */
const PAGE_SIZE = 250;

/** The fields that every object has. */
export interface ApiObject {
  metadata: { name: string; namespace?: string; resourceVersion: string };
}

export interface WatchEvent {
  type: 'ADDED' | 'MODIFIED' | 'DELETED' | 'BOOKMARK';
  object: ApiObject;
}

interface Page {
  items: ApiObject[];
  metadata: { resourceVersion: string; continue?: string };
}

function unexpectedAnswer(): ClusterError {
  return new ClusterError(
    'other',
    "The answer is not what the Kubernetes API sends. Check the cluster's address.",
  );
}

function isNamed(object?: ApiObject): boolean {
  return typeof object?.metadata?.name === 'string';
}

function parseEvent(line: string): WatchEvent {
  const event = parseJson(line) as
    WatchEvent | { type: 'ERROR'; object?: { code?: number } } | undefined;
  if (event?.type === 'ERROR') {
    throw ClusterError.fromAnswer(event.object?.code ?? 500, event.object);
  }
  // Skipping a line would lose a change for good.
  if (
    !event?.object?.metadata?.resourceVersion ||
    !(event.type === 'BOOKMARK' || isNamed(event.object))
  ) {
    throw unexpectedAnswer();
  }
  return event;
}

/** The read verbs of the Kubernetes API, until the signal is aborted. Failures are `ClusterError`s. */
export class ApiClient {
  readonly signal: AbortSignal;
  readonly timings: Timings;
  private readonly send: ClusterConnection['get'];
  private readonly pacer: Pacer;
  /** With the long lists of all kinds arriving at once, turns of the event loop get long. */
  private readonly inTurn = pLimit(1);

  constructor(options: {
    connection: ClusterConnection;
    pacer: Pacer;
    timings: Timings;
    signal: AbortSignal;
  }) {
    this.send = (path, signal) => options.connection.get(path, signal);
    this.pacer = options.pacer;
    this.timings = options.timings;
    this.signal = options.signal;
  }

  /** Runs work without hogging the event loop, and never after the signal. */
  paced<T>(work: () => T): Promise<T> {
    return this.pacer.run(() => {
      this.signal.throwIfAborted();
      return work();
    });
  }

  read(path: string, timeoutMs = this.timings.requestMs): Promise<Buffer> {
    const { signal, timings } = this;
    return readBody(this.send, path, {
      timeoutMs,
      graceMs: timings.graceMs,
      signal,
    });
  }

  /** A 200 that fails the check, such as a sign-in page, must not pass for "nothing there". */
  async readJson<T>(
    path: string,
    check: (answer: T) => unknown,
    timeoutMs?: number,
  ): Promise<T> {
    const body = await this.read(path, timeoutMs);
    const answer = (await this.paced(() => parseJson(body.toString()))) as T;
    if (!answer || !check(answer)) {
      throw unexpectedAnswer();
    }
    return answer;
  }

  /** Undefined when the API server says that there is no such object. */
  async get(path: string): Promise<ApiObject | undefined> {
    try {
      return await this.readJson<ApiObject>(path, isNamed);
    } catch (error) {
      if (ClusterError.from(error).fault === 'no-such-object') {
        return undefined;
      }
      throw error;
    }
  }

  page(pathWithQuery: string, timeoutMs?: number): Promise<Page> {
    return this.readJson<Page>(
      pathWithQuery,
      ({ items, metadata }) =>
        metadata?.resourceVersion &&
        Array.isArray(items) &&
        items.every(isNamed),
      timeoutMs,
    );
  }

  /** A consistent list. Resolves to the version from which to watch. */
  async list(
    path: string,
    onObject: (object: ApiObject) => void,
  ): Promise<string> {
    const query = new URLSearchParams({ limit: String(PAGE_SIZE) });
    for (;;) {
      const ask = (): Promise<Page> => this.page(`${path}?${query}`);
      // A first page never waits, so a kind that hangs holds up no other.
      const { items, metadata } = await (query.has('continue')
        ? this.inTurn(ask)
        : ask());
      for (const object of items) {
        await this.paced(() => onObject(object));
      }
      if (!metadata.continue) {
        return metadata.resourceVersion;
      }
      query.set('continue', metadata.continue);
    }
  }

  /** Resolves when the server ends the watch on time, which shows that it worked throughout. */
  async watch(
    path: string,
    { version, seconds }: { version: string; seconds: number },
    onEvent: (event: WatchEvent) => void,
  ): Promise<void> {
    const { graceMs } = this.timings;
    const query = new URLSearchParams({
      watch: 'true',
      allowWatchBookmarks: 'true',
      resourceVersion: version,
      timeoutSeconds: String(seconds),
    });
    const startedAt = performance.now();
    const decoder = new TextDecoder();
    let unfinished = '';
    for await (const chunk of streamBody(this.send, `${path}?${query}`, {
      timeoutMs: seconds * 1000 + graceMs,
      graceMs,
      signal: this.signal,
    })) {
      const lines = decoder.decode(chunk, { stream: true }).split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop()!;
      for (const line of lines.filter(Boolean)) {
        await this.paced(() => onEvent(parseEvent(line)));
      }
    }
    if (unfinished || performance.now() - startedAt < seconds * 900) {
      throw new ClusterError('broken', 'The watch was closed early.');
    }
  }
}
