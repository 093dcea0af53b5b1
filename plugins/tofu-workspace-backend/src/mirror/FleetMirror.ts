import type { LoggerService } from '@backstage/backend-plugin-api';
import { NotFoundError } from '@backstage/errors';
import type { ClusterStatus } from 'backstage-plugin-tofu-workspace-common';
import type { ClusterSource } from '../cluster/ClusterConnection';
import { ClusterError } from '../cluster/ClusterError';
import type { ClusterView, KindDefinition } from '../facts/ClusterView';
import { ClusterMirror } from './ClusterMirror';
import type { Mirror, MirrorListener } from './Mirror';
import { Pacer } from './Pacer';
import { pause, retryDelay, type Timings } from './timings';

/** Failures before this one are taken for the Kubernetes plugin still starting. */
const WARN_AT_FAILURE = 4;

interface Options {
  source: ClusterSource;
  kinds: KindDefinition[];
  logger: LoggerService;
  timings: Timings;
}

/** Keeps a {@link ClusterMirror} for each cluster that the source names. */
export class FleetMirror implements Mirror {
  private readonly options: Options;
  private readonly clusters = new Map<string, ClusterMirror>();
  private readonly pacer = new Pacer();
  private readonly lifetime = new AbortController();
  private known = false;

  constructor(options: Options) {
    this.options = options;
  }

  start(listener: MirrorListener): void {
    // A listener's bug must not pass for a fault of the cluster.
    const guarded = (call: () => void): void => {
      try {
        call();
      } catch (error) {
        this.options.logger.error('A mirror listener failed', error as Error);
      }
    };
    void this.run({
      factChanged: (view, change) =>
        guarded(() => listener.factChanged(view, change)),
      stateChanged: cluster => guarded(() => listener.stateChanged(cluster)),
    });
  }

  async stop(): Promise<void> {
    this.lifetime.abort();
    await Promise.all([...this.clusters.values()].map(each => each.stop()));
  }

  clustersKnown(): boolean {
    return this.known;
  }

  views(): ClusterView[] {
    return [...this.clusters.values()];
  }

  view(cluster: string): ClusterView | undefined {
    return this.clusters.get(cluster);
  }

  statuses(): ClusterStatus[] {
    return [...this.clusters.values()].map(each => each.summary());
  }

  async readNow(
    cluster: string,
    namespace: string,
    rehearse?: (view: ClusterView) => void,
  ): Promise<ClusterView> {
    const mirror = this.clusters.get(cluster);
    if (!mirror) {
      throw new NotFoundError(`There is no cluster named '${cluster}'`);
    }
    return mirror.readNow(namespace, rehearse);
  }

  private async run(listener: MirrorListener): Promise<void> {
    const { source, logger, timings } = this.options;
    const { signal } = this.lifetime;
    let failures = 0;
    while (!signal.aborted) {
      try {
        const names = await source.names();
        signal.throwIfAborted();
        this.reconcile(new Set(names), listener);
        failures = 0;
        await pause(timings.discoveryMs, signal);
      } catch (error) {
        // The known clusters stay: a list that cannot be read is not an empty one.
        failures += 1;
        if (failures === WARN_AT_FAILURE) {
          logger.warn(ClusterError.from(error).message);
        }
        await pause(retryDelay(timings, failures), signal);
      }
    }
  }

  private reconcile(names: Set<string>, listener: MirrorListener): void {
    const { source, kinds, logger, timings } = this.options;
    const removed = [...this.clusters.keys()].filter(name => !names.has(name));
    const added = [...names].filter(name => !this.clusters.has(name));
    for (const name of removed) {
      void this.clusters.get(name)?.stop();
      this.clusters.delete(name);
    }
    for (const name of added) {
      const mirror = new ClusterMirror({
        name,
        connection: source.connect(name),
        kinds,
        listener,
        logger: logger.child({ cluster: name }),
        pacer: this.pacer,
        timings,
      });
      this.clusters.set(name, mirror);
      mirror.start();
    }
    if (!this.known || added.length || removed.length) {
      logger.info(`Clusters to read: ${[...names].join(', ') || 'none'}`);
    }
    this.known = true;
    [...removed, ...added].forEach(name => listener.stateChanged(name));
  }
}
