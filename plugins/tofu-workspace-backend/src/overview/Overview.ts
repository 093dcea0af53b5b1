import type { AppRef, AppStatus } from 'backstage-plugin-tofu-workspace-common';
import groupBy from 'lodash/groupBy';
import type { Assessor } from '../assess/Assessor';
import type { EntityIndex } from '../catalog/EntityIndex';
import type { EntityLinks } from '../catalog/EntityLinks';
import { appKey } from '../fleet/appKey';
import { type AppSummary, emptySummary } from '../fleet/AppSummary';
import type { Fleet } from '../fleet/Fleet';
import type { History } from '../history/History';
import type { Mirror } from '../mirror/Mirror';

interface Options {
  fleet: Fleet;
  mirror: Mirror;
  assessor: Assessor;
  index: EntityIndex;
  links: EntityLinks;
  history: History;
}

/** Everything that has rows in the overview: the apps, and what belongs to none. */
export class Overview {
  readonly #options: Options;
  #summaries?: AppSummary[];

  constructor(options: Options) {
    this.#options = options;
  }

  get complete(): boolean {
    const { fleet, index } = this.#options;
    return fleet.complete && index.entities() !== undefined;
  }

  invalidate(): void {
    this.#summaries = undefined;
  }

  /** The same array until {@link Overview.invalidate} is called. */
  summaries(): AppSummary[] {
    this.#summaries ??= [
      ...this.#options.fleet.summaries(),
      ...this.#leftovers(),
      ...this.#namespacesInNoCluster(),
      ...this.#clusterClaims(),
    ];
    return this.#summaries;
  }

  #leftovers(): AppSummary[] {
    const { history, links } = this.#options;
    return Object.values(groupBy(history.leftovers(), appKey)).map(
      leftovers => {
        const { cluster, namespace } = leftovers[0];
        const app = { cluster, namespace };
        const entities = links.entitiesOf(app) ?? [];
        const status = this.#statusOf(app);
        return { ...emptySummary({ ...app, status, entities }), leftovers };
      },
    );
  }

  #statusOf(app: AppRef): AppStatus {
    const { fleet, mirror } = this.#options;
    const isRead = fleet.complete && mirror.view(app.cluster);
    return fleet.summary(app)?.status ?? (isRead ? 'absent' : 'unknown');
  }

  /** Namespaces that entities name without a cluster, or in one that the portal does not read. */
  #namespacesInNoCluster(): AppSummary[] {
    const { index, links, mirror } = this.#options;
    if (!mirror.clustersKnown()) {
      return [];
    }
    return Array.from(index.namespaces()).flatMap(namespace =>
      index
        .namings(namespace)
        .filter(({ cluster }) =>
          cluster
            ? !mirror.view(cluster)
            : links.clustersWith(namespace).length === 0,
        )
        .map(({ entity, cluster = '' }) => ({
          ...emptySummary({
            cluster,
            namespace,
            status: cluster ? 'unknown' : 'absent',
            entities: [entity],
          }),
          gaps: ['no-namespace' as const],
        })),
    );
  }

  #clusterClaims(): AppSummary[] {
    const { mirror, assessor } = this.#options;
    return mirror.views().flatMap(view =>
      assessor.clusterClaims(view).map(claim => ({
        ...emptySummary({
          cluster: view.cluster,
          namespace: '',
          status: claim.status,
          entities: [],
        }),
        claims: [claim],
      })),
    );
  }
}
