import { ClusterError, type Fault } from '../cluster/ClusterError';
import type { ApiClient } from './ApiClient';
import { type ApiDiscovery, pathOf } from './ApiDiscovery';
import { idOf } from './FactStore';
import type { MirroredKind } from './MirroredKind';
import { jitter, pause, retryDelay } from './timings';

/** After these the changes can be picked up where they stopped, which spares a list. */
const RESUMABLE: Fault[] = ['broken', 'silent', 'throttled', 'forbidden'];

/** How far the facts have got. */
interface Cursor {
  path: string;
  version: string;
  relistAt: number;
}

interface Options {
  kind: MirroredKind;
  client: ApiClient;
  discovery(): ApiDiscovery;
  /** A connection failed, so the whole cluster may have. */
  onSuspicion(): void;
}

/** Keeps one kind current by listing and watching, until its client is stopped. */
export class KindFollower {
  private readonly options: Options;
  private readonly kind: MirroredKind;
  private readonly client: ApiClient;
  private cursor?: Cursor;
  private failures = 0;
  /** While true, a list is not enough to be live: it may work where watching does not. */
  private watchFailed = false;
  private missingSince?: number;

  constructor(options: Options) {
    this.options = options;
    this.kind = options.kind;
    this.client = options.client;
  }

  async run(): Promise<void> {
    while (!this.client.signal.aborted) {
      try {
        if (!this.cursor || performance.now() > this.cursor.relistAt) {
          this.cursor = undefined;
          this.cursor = await this.list();
        }
        await (this.cursor ? this.follow(this.cursor) : this.awaitInstall());
      } catch (error) {
        if (!this.client.signal.aborted) {
          await this.recover(ClusterError.from(error));
        }
      }
    }
  }

  /** Undefined when the kind is not installed. */
  private async list(): Promise<Cursor | undefined> {
    const { kind, client } = this;
    const path = await this.locate();
    const startedAt = Date.now();
    // Objects are updated in place and removed last, so none ever looks deleted.
    const unseen = kind.ids();
    const version =
      path &&
      (await client.list(path, object => {
        const id = idOf(object.metadata);
        unseen.delete(id);
        kind.apply(id, object);
      }));
    for (const id of unseen) {
      await client.paced(() => kind.apply(id));
    }
    client.signal.throwIfAborted();
    kind.confirm(startedAt);

    if (!path || !version) {
      kind.location = undefined;
      kind.set(
        'not-installed',
        `The cluster does not serve ${kind.definition.id}.`,
      );
      return undefined;
    }
    if (!this.watchFailed) {
      kind.set('live');
    }
    const relistAt = performance.now() + jitter(client.timings.relistMs, 1);
    return { path, version, relistAt };
  }

  private async locate(): Promise<string | undefined> {
    const { kind } = this;
    const discovery = this.options.discovery();
    const location = await discovery.locate(kind.definition);
    if (location) {
      kind.location = location;
      this.missingSince = undefined;
      return pathOf(location, kind.definition);
    }
    if (kind.state !== 'not-installed' && !(await discovery.isComplete())) {
      this.missingSince = undefined;
      throw new ClusterError('other', 'The API server is not ready.');
    }
    this.missingSince ??= performance.now();
    const missingMs = performance.now() - this.missingSince;
    if (kind.location && missingMs < this.client.timings.goneMs) {
      throw new ClusterError(
        'other',
        `The cluster has stopped serving ${kind.definition.id}. It counts as removed if that lasts.`,
      );
    }
    return undefined;
  }

  private async awaitInstall(): Promise<void> {
    const { timings, signal } = this.client;
    this.failures = 0;
    this.watchFailed = false;
    // On the clock, so that all missing kinds share one look.
    await pause(
      timings.discoveryMs - (Date.now() % timings.discoveryMs),
      signal,
    );
  }

  private async follow(cursor: Cursor): Promise<void> {
    const { watchMs } = this.client.timings;
    const startedAt = performance.now();
    try {
      if (this.watchFailed) {
        // A quiet watch proves nothing until it ends, so the first is short.
        await this.watch(cursor, 1);
        this.watchFailed = false;
        this.kind.set('live');
      }
      await this.watch(cursor, Math.round(jitter(watchMs, 0.2) / 1000));
    } catch (error) {
      // A load balancer that cuts long requests is no reason to slow down.
      const wasSteady = performance.now() - startedAt > watchMs / 2;
      if (wasSteady && !this.watchFailed) {
        this.failures = 0;
      }
      this.watchFailed = true;
      throw error;
    }
    this.failures = 0;
  }

  private async watch(cursor: Cursor, seconds: number): Promise<void> {
    const { kind, client } = this;
    await client.watch(
      cursor.path,
      { version: cursor.version, seconds },
      ({ type, object }) => {
        if (!this.watchFailed) {
          kind.confirm();
        }
        if (type !== 'BOOKMARK') {
          const id = idOf(object.metadata);
          kind.apply(id, type === 'DELETED' ? undefined : object);
        }
        cursor.version = object.metadata.resourceVersion;
      },
    );
    client.signal.throwIfAborted();
    kind.confirm();
  }

  private async recover(error: ClusterError): Promise<void> {
    const { timings, signal } = this.client;
    const { fault, retryAfterMs } = error;
    this.failures += 1;
    if (!RESUMABLE.includes(fault)) {
      this.cursor = undefined;
    }
    if (fault === 'broken' || fault === 'silent') {
      this.options.onSuspicion();
    }
    // One cut connection is routine, and mended in a second or two.
    if (fault !== 'broken' || this.failures > 1) {
      this.kind.fail(error);
    }
    await pause(retryDelay(timings, this.failures, retryAfterMs), signal);
  }
}
