import type { BackstageCredentials } from '@backstage/backend-plugin-api';
import { stringifyEntityRef } from '@backstage/catalog-model';
import type { CompoundEntityRef } from '@backstage/catalog-model';
import {
  ConflictError,
  NotAllowedError,
  NotFoundError,
} from '@backstage/errors';
import {
  appDecommissionPermission,
  appReadPermission,
  type AppRef,
  type AppReport,
  type ClusterStatus,
  fleetReadPermission,
  leftoverDismissPermission,
  type OverviewPage,
  type OverviewQuery,
  type OverviewView,
  type TimelineEvent,
  type TofuWorkspaceApi,
  type VerdictRequest,
  type VerdictResponse,
} from 'backstage-plugin-tofu-workspace-common';
import uniqBy from 'lodash/uniqBy';
import type { Access } from '../access/Access';
import { mentionsOthers, Scope } from '../access/Scope';
import { type EntityIndex, summariseEntity } from '../catalog/EntityIndex';
import type { EntityLinks } from '../catalog/EntityLinks';
import type { AppSummary } from '../fleet/AppSummary';
import { requireClusters } from '../fleet/requireClusters';
import type { History } from '../history/History';
import type { Mirror } from '../mirror/Mirror';
import { countTotals } from '../overview/countTotals';
import type { Overview } from '../overview/Overview';
import { pageOf } from '../overview/pageOf';
import { selectRows } from '../overview/selectRows';
import { toCsv } from '../overview/toCsv';
import type { Environments } from './Environments';
import type { Reports } from './Reports';

export interface ServiceParts {
  access: Access;
  reports: Reports;
  overview: Overview;
  history: History;
  mirror: Mirror;
  index: EntityIndex;
  links: EntityLinks;
  environments: Environments;
}

/** Gives the API as one caller. Routes and registry actions have no other way in. */
export type ServiceFor = (
  credentials: BackstageCredentials,
) => TofuWorkspaceApi;

/** The API as one caller may use it. */
export class AuthorizedService implements TofuWorkspaceApi {
  readonly #parts: ServiceParts;
  readonly #credentials: BackstageCredentials;

  constructor(parts: ServiceParts, credentials: BackstageCredentials) {
    this.#parts = parts;
    this.#credentials = credentials;
  }

  async getEntityApps(name: CompoundEntityRef): Promise<{ apps: AppReport[] }> {
    const { access, links, reports } = this.#parts;
    const ref = stringifyEntityRef(name);
    const entity = await access.entity(this.#credentials, ref);
    let apps = links.appsOf(entity).map(app => reports.viewed(app));
    if (apps.some(app => mentionsOthers(app, ref))) {
      const scope = await this.#scope();
      apps = apps.map(app => scope.report(app));
    }
    // The index may not have met a new entity yet.
    const self = summariseEntity(entity);
    return {
      apps: apps.map(app => ({
        ...app,
        entities: uniqBy([self, ...app.entities], 'ref'),
      })),
    };
  }

  async getApp(app: AppRef): Promise<AppReport> {
    const { mirror, reports } = this.#parts;
    const scope = await this.#scopeWith(app);
    requireClusters(mirror);
    if (!mirror.view(app.cluster)) {
      throw new NotFoundError(
        `The portal reads no cluster named "${app.cluster}".`,
      );
    }
    return scope.report(reports.viewed(app));
  }

  async getTimeline(app: AppRef): Promise<{ events: TimelineEvent[] }> {
    await this.#scopeWith(app);
    return { events: await this.#parts.history.timeline(app) };
  }

  async list<View extends OverviewView>(
    view: View,
    query: OverviewQuery = {},
  ): Promise<OverviewPage<View>> {
    const summaries = await this.#summaries();
    return {
      ...pageOf(selectRows(summaries, view, query), query),
      totals: countTotals(summaries),
      complete: this.#parts.overview.complete,
    };
  }

  async exportCsv(
    view: OverviewView,
    query: OverviewQuery = {},
  ): Promise<string> {
    const rows = selectRows(await this.#summaries(), view, query);
    return toCsv(view, rows.slice());
  }

  async getClusters(): Promise<{ clusters: ClusterStatus[] }> {
    const { access, mirror } = this.#parts;
    if (!(await access.viewer(this.#credentials)).fleet) {
      throw new NotAllowedError(
        `You need the permission ${fleetReadPermission.name}.`,
      );
    }
    requireClusters(mirror);
    return { clusters: mirror.statuses() };
  }

  async getVerdict(request: VerdictRequest): Promise<VerdictResponse> {
    const { access, index, links, mirror, reports, environments } = this.#parts;
    requireClusters(mirror);
    const { cluster, matchedBy } = environments.clusterOf(request.environment);
    const app = { cluster, namespace: request.namespace };

    await index.refresh();
    const entities = links.entitiesOf(app) ?? [];
    if (!(await access.mayDecommission(this.#credentials, entities))) {
      throw new NotAllowedError(
        `You need the permissions ${appDecommissionPermission.name} and ${appReadPermission.name} on an entity that names the namespace ${app.namespace}.`,
      );
    }
    if (links.ownersConflict(app)) {
      throw new ConflictError(
        `Entities with different owners name the namespace ${app.namespace}, so it cannot be retired. Remove the annotation from those that do not own it.`,
      );
    }

    const scope = await this.#scope();
    return { report: scope.report(await reports.fresh(app)), matchedBy };
  }

  async dismissLeftover(id: string): Promise<void> {
    const { access, history, links } = this.#parts;
    const leftover = history.leftovers().find(each => each.id === id);
    if (!leftover || !(await this.#scope()).sees(leftover)) {
      throw new NotFoundError('There is no such leftover.');
    }
    const entities = links.entitiesOf(leftover) ?? [];
    const allowed =
      (await access.has(this.#credentials, leftoverDismissPermission)) ||
      (await access.mayDecommission(this.#credentials, entities));
    if (!allowed) {
      throw new NotAllowedError(
        `You need the permission ${leftoverDismissPermission.name}, or ${appDecommissionPermission.name} on the app's entity.`,
      );
    }
    await history.dismiss(id);
  }

  async #scope(): Promise<Scope> {
    const { access, links } = this.#parts;
    return new Scope(await access.viewer(this.#credentials), links);
  }

  /** Refuses alike whether or not the app exists. */
  async #scopeWith(app: AppRef): Promise<Scope> {
    const scope = await this.#scope();
    if (!scope.sees(app)) {
      throw new NotAllowedError(
        `You need the permission ${fleetReadPermission.name}, or ${appReadPermission.name} on an entity that names this namespace.`,
      );
    }
    return scope;
  }

  async #summaries(): Promise<AppSummary[]> {
    return (await this.#scope()).summaries(this.#parts.overview.summaries());
  }
}
