import { setMaxListeners } from 'node:events';
import type { LoggerService } from '@backstage/backend-plugin-api';
import { NotFoundError } from '@backstage/errors';
import type {
  ClusterStatus,
  KindStatus,
} from 'backstage-plugin-tofu-workspace-common';
import type { ClusterConnection } from '../cluster/ClusterConnection';
import { ClusterError } from '../cluster/ClusterError';
import type { ClusterView, Fact, KindDefinition } from '../facts/ClusterView';
import { ApiClient } from './ApiClient';
import { ApiDiscovery } from './ApiDiscovery';
import { Heartbeat } from './Heartbeat';
import { KindFollower } from './KindFollower';
import type { MirrorListener } from './Mirror';
import { MirroredKind } from './MirroredKind';
import type { Pacer } from './Pacer';
import { readNamespace } from './readNamespace';
import { pause, retryDelay, type Timings } from './timings';

interface Options {
  name: string;
  connection: ClusterConnection;
  kinds: KindDefinition[];
  listener: MirrorListener;
  logger: LoggerService;
  pacer: Pacer;
  timings: Timings;
}

/** Many requests listen to one of these, which Node would take for a leak. */
function sharedController(): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  return controller;
}

/** The live copy of one cluster. */
export class ClusterMirror implements ClusterView {
  readonly cluster: string;
  private readonly options: Options;
  private readonly kinds = new Map<string, MirroredKind>();
  private readonly lifetime = sharedController();
  private session?: AbortController;
  private running?: Promise<void>;
  private heardAt = 0;
  /** Why the cluster as a whole cannot be read. */
  private outage?: string;

  constructor(options: Options) {
    const { name, listener, logger } = options;
    this.cluster = name;
    this.options = options;
    for (const definition of options.kinds) {
      const kind = new MirroredKind({
        definition,
        logger,
        onFact: change => listener.factChanged(this, change),
        onState: () => listener.stateChanged(name),
      });
      this.kinds.set(definition.id, kind);
    }
  }

  start(): void {
    this.running = this.run();
  }

  async stop(): Promise<void> {
    this.lifetime.abort();
    this.session?.abort();
    await this.running;
  }

  status(kindId: string): KindStatus {
    return this.kind(kindId).status(this.heardAt);
  }

  lookup(kindId: string, key: string): readonly Fact[] {
    return this.kind(kindId).store.lookup(key);
  }

  all(kindId: string): Iterable<Fact> {
    return this.kind(kindId).store.all();
  }

  summary(): ClusterStatus {
    const name = this.cluster;
    const kinds = [...this.kinds.keys()].map(id => this.status(id));
    const problem = kinds.find(
      ({ state }) => state === 'stale' || state === 'forbidden',
    );
    if (problem) {
      const state = this.outage ? 'unreachable' : 'degraded';
      return { name, state, message: problem.message, kinds };
    }
    const syncing = kinds.some(({ state }) => state === 'syncing');
    return { name, state: syncing ? 'syncing' : 'live', kinds };
  }

  async readNow(
    namespace: string,
    rehearse?: (view: ClusterView) => void,
  ): Promise<ClusterView> {
    const { timings } = this.options;
    return readNamespace({
      mirrored: this,
      kinds: [...this.kinds.values()],
      namespace,
      rehearse,
      // Someone is waiting, so a request gets less time than in the background.
      client: this.client(this.lifetime.signal, {
        ...timings,
        requestMs: timings.graceMs,
      }),
    });
  }

  private kind(kindId: string): MirroredKind {
    const kind = this.kinds.get(kindId);
    if (!kind) {
      throw new NotFoundError(`The kind ${kindId} is not mirrored`);
    }
    return kind;
  }

  private client(signal: AbortSignal, timings: Timings): ApiClient {
    const { connection, pacer } = this.options;
    return new ApiClient({ connection, pacer, timings, signal });
  }

  /** While the cluster is down only the heartbeat retries, not every kind. */
  private async run(): Promise<void> {
    const { timings } = this.options;
    const { signal } = this.lifetime;
    let failures = 0;
    while (!signal.aborted) {
      const startedAt = Date.now();
      const error = await this.follow();
      if (signal.aborted) {
        return;
      }
      const wasSteady = this.heardAt - startedAt > timings.maxRetryMs;
      failures = wasSteady ? 1 : failures + 1;
      this.setOutage(error);
      await pause(retryDelay(timings, failures, error.retryAfterMs), signal);
    }
  }

  /** Lists and watches every kind afresh, for as long as the heartbeat lasts. */
  private async follow(): Promise<ClusterError> {
    const { timings } = this.options;
    const session = sharedController();
    this.session = session;
    const client = this.client(session.signal, timings);
    const heartbeat = new Heartbeat(client, () => {
      this.heardAt = Date.now();
    });
    let latest = new ApiDiscovery(client);
    const discovery = (): ApiDiscovery => {
      if (performance.now() - latest.createdAt > timings.retryMs) {
        latest = new ApiDiscovery(client);
      }
      return latest;
    };

    let followers: Promise<void>[] = [];
    try {
      await heartbeat.start();
      this.setOutage(undefined);
      followers = [...this.kinds.values()].map(kind =>
        new KindFollower({
          kind,
          client,
          discovery,
          onSuspicion: () => heartbeat.hurry(),
        }).run(),
      );
      return await heartbeat.run();
    } catch (error) {
      return ClusterError.from(error);
    } finally {
      session.abort();
      await Promise.all(followers);
    }
  }

  private setOutage(error: ClusterError | undefined): void {
    const { logger, listener } = this.options;
    if (error?.message === this.outage) {
      return;
    }
    this.outage = error?.message;
    const message =
      this.outage ?? 'The cluster answers again, and is being read.';
    if (error) {
      logger.warn(`${message} ${error.detail ?? ''}`.trim());
    } else {
      logger.info(message);
    }
    this.kinds.forEach(kind => kind.setQuietly('stale', message));
    listener.stateChanged(this.cluster);
  }
}
