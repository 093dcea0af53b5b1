import { mockServices } from '@backstage/backend-test-utils';
import { ConfigReader } from '@backstage/config';
import type { KindStatus } from 'backstage-plugin-tofu-workspace-common';
import { waitFor } from 'sandbox';
import type { FactChange, KindDefinition } from '../../facts/ClusterView';
import { createMirror } from '../createMirror';
import type { Mirror } from '../Mirror';
import type { Timings } from '../timings';
import type { Portal } from './startPortal';
import { NAMESPACES, SCHEDULES } from './testKinds';

/** Quick to retry, but patient enough that a busy machine does not look like a fault. */
const TIMINGS: Partial<Timings> = {
  watchMs: 2000,
  graceMs: 20_000,
  heartbeatMs: 500,
  retryMs: 100,
  maxRetryMs: 500,
  discoveryMs: 500,
  goneMs: 1500,
};

export interface MirrorOptions {
  clusters?: object[];
  kinds?: KindDefinition[];
  timings?: Partial<Timings>;
  portal?: Pick<Portal, 'auth' | 'discovery'>;
}

/** A started mirror, and all that it has told its listener. */
export class ObservedMirror {
  readonly mirror: Mirror;
  readonly logger = mockServices.logger.mock();
  readonly changes: FactChange[] = [];
  /** Each kind's status after each change of state, with the number of its facts. */
  readonly history: (KindStatus & { cluster: string; facts: number })[] = [];

  constructor(
    readonly cluster: string,
    options: MirrorOptions,
  ) {
    const { clusters, portal, kinds = [NAMESPACES, SCHEDULES] } = options;
    this.logger.child.mockReturnValue(this.logger);
    this.mirror = createMirror({
      config: new ConfigReader({ tofuWorkspace: { clusters } } as any),
      logger: this.logger,
      auth: portal?.auth ?? mockServices.auth.mock(),
      discovery: portal?.discovery ?? mockServices.discovery.mock(),
      kinds,
      timings: { ...TIMINGS, ...options.timings },
    });
    this.mirror.start({
      factChanged: (_view, change) => this.changes.push(change),
      stateChanged: name => {
        const view = this.mirror.view(name);
        for (const { id } of view ? kinds : []) {
          const facts = [...view!.all(id)].length;
          this.history.push({ ...view!.status(id), cluster: name, facts });
        }
      },
    });
  }

  get view() {
    return this.mirror.view(this.cluster)!;
  }

  status(kind = SCHEDULES) {
    return this.view?.status(kind.id);
  }

  summary(cluster = this.cluster) {
    return this.mirror.statuses().find(({ name }) => name === cluster);
  }

  /** `name=value` of each fact under the key. */
  values(key: string, kind = SCHEDULES, view = this.view) {
    return (view?.lookup(kind.id, key) ?? [])
      .map((fact: any) => `${fact.name}=${fact.value}`)
      .sort();
  }

  historyOf({ group, plural } = SCHEDULES) {
    return this.history.filter(
      entry =>
        entry.group === group &&
        entry.plural === plural &&
        entry.cluster === this.cluster,
    );
  }

  /** The states that the kind went through. */
  states(kind = SCHEDULES) {
    return this.historyOf(kind)
      .map(({ state }) => state)
      .filter((state, index, all) => state !== all[index - 1]);
  }

  async until(what: string, probe: () => unknown) {
    await waitFor(what, probe, { timeoutMs: 90_000, intervalMs: 20 }).catch(
      error => {
        const statuses = JSON.stringify(this.mirror.statuses());
        throw new Error(`${error.message}: ${statuses}`);
      },
    );
  }

  async reaches(state: string, kind = SCHEDULES) {
    await this.until(state, () => this.status(kind)?.state === state);
    return this.status(kind);
  }

  isLive() {
    return this.until('live', () => this.summary()?.state === 'live');
  }

  /** Waits until the cluster is live with exactly these facts under the key. */
  shows(key: string, expected: string[], kind = SCHEDULES) {
    return this.until(
      `[${expected}] under ${key}`,
      () =>
        this.summary()?.state === 'live' &&
        String(this.values(key, kind)) === String(expected),
    );
  }
}
