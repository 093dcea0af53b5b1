import { ClusterError } from '../cluster/ClusterError';
import type { ApiClient } from './ApiClient';
import { pause, retryDelay } from './timings';

/** The cheapest request that returns the store's current revision. */
const PATH = '/api/v1/namespaces?limit=1&fieldSelector=metadata.name%3Ddefault';

/**
 * Notices what watches do not. The Kubernetes plugin's proxy holds a watch open
 * after the API server has died, and a server whose etcd was restored accepts a
 * watch from a version that it has not reached, and sends nothing.
 */
export class Heartbeat {
  private readonly client: ApiClient;
  private readonly onAnswer: () => void;
  private revision = 0;
  private throttled = 0;
  private waitMs = 0;
  private wake = new AbortController();

  constructor(client: ApiClient, onAnswer: () => void) {
    this.client = client;
    this.onAnswer = onAnswer;
    client.signal.addEventListener('abort', () => this.wake.abort());
  }

  /** Brings the next beat forward, unless the server asked for fewer requests. */
  hurry(): void {
    if (!this.throttled) {
      this.wake.abort();
    }
  }

  /** Rejects once nothing read so far can be trusted, or when the client is stopped. */
  async run(): Promise<never> {
    for (;;) {
      this.client.signal.throwIfAborted();
      await pause(this.waitMs, this.wake.signal);
      this.wake = new AbortController();
      // A second try, since one lost request is not worth listing everything again.
      const revision = await this.ask().catch(() => this.ask());
      if (revision < this.revision) {
        throw new ClusterError(
          'other',
          "The cluster's data went back in time, as after restoring etcd, so everything is being read again.",
        );
      }
      this.revision = revision;
    }
  }

  /** The first beat. Rejects if the cluster cannot be read. */
  async start(): Promise<void> {
    this.revision = await this.ask();
  }

  private async ask(): Promise<number> {
    const { timings } = this.client;
    this.waitMs = timings.heartbeatMs;
    try {
      const { metadata } = await this.client.page(PATH, timings.graceMs);
      this.throttled = 0;
      this.onAnswer();
      return Number(metadata.resourceVersion);
    } catch (error) {
      const { fault, retryAfterMs } = ClusterError.from(error);
      if (fault === 'throttled') {
        this.waitMs += retryDelay(timings, ++this.throttled, retryAfterMs);
      } else if (fault !== 'forbidden') {
        throw error;
      }
      // The server is there, and each kind reports its own refusals.
      return this.revision;
    }
  }
}
