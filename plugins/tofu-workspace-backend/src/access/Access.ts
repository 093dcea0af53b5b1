import type {
  BackstageCredentials,
  PermissionsService,
} from '@backstage/backend-plugin-api';
import type { Entity } from '@backstage/catalog-model';
import {
  NotAllowedError,
  NotFoundError,
  ServiceUnavailableError,
} from '@backstage/errors';
import { catalogEntityReadPermission } from '@backstage/plugin-catalog-common/alpha';
import type { CatalogService } from '@backstage/plugin-catalog-node';
import {
  AuthorizeResult,
  type BasicPermission,
  type ResourcePermission,
} from '@backstage/plugin-permission-common';
import {
  appDecommissionPermission,
  appReadPermission,
  type EntitySummary,
  fleetReadPermission,
} from 'backstage-plugin-tofu-workspace-common';
import chunk from 'lodash/chunk';
import { LRUCache } from 'lru-cache';
import type { EntityIndex } from '../catalog/EntityIndex';
import { couldMatch } from './couldMatch';

/** What one caller may see. */
export interface Viewer {
  /** Every app and every entity that names one. */
  fleet: boolean;
  /** Otherwise, the entities whose apps the caller may read. */
  entityRefs: ReadonlySet<string>;
}

interface Options {
  permissions: PermissionsService;
  catalog: CatalogService;
  index: EntityIndex;
  cacheSeconds: number;
}

/** Keeps a request under the permission backend's limit of 100 kB. */
const BATCH_SIZE = 200;

/** Asks the permission framework and the catalog, always as the caller. */
export class Access {
  readonly #options: Options;
  readonly #entities?: LRUCache<string, Entity>;
  readonly #viewers?: LRUCache<string, Viewer>;

  constructor(options: Options) {
    this.#options = options;
    const ttl = Math.round(options.cacheSeconds * 1000);
    if (ttl > 0) {
      this.#entities = new LRUCache({ max: 2000, ttl, ttlAutopurge: true });
      this.#viewers = new LRUCache({ max: 200, ttl, ttlAutopurge: true });
    }
  }

  async has(
    credentials: BackstageCredentials,
    permission: BasicPermission,
  ): Promise<boolean> {
    const [{ result }] = await this.#options.permissions.authorize(
      [{ permission }],
      { credentials },
    );
    return result === AuthorizeResult.ALLOW;
  }

  /** The entity, if the caller may read it and its apps. Only a grant is cached. */
  async entity(
    credentials: BackstageCredentials,
    ref: string,
  ): Promise<Entity> {
    const key = JSON.stringify([credentials.principal, ref]);
    const cached = this.#entities?.get(key);
    if (cached) {
      return cached;
    }

    const { catalog, permissions } = this.#options;
    const [entity, [{ result }]] = await Promise.all([
      catalog.getEntityByRef(ref, { credentials }),
      permissions.authorize(
        [{ permission: appReadPermission, resourceRef: ref }],
        { credentials },
      ),
    ]);
    if (!entity) {
      throw new NotFoundError(`The catalog has no entity ${ref}.`);
    }
    if (result !== AuthorizeResult.ALLOW) {
      throw new NotAllowedError(
        `You need the permission ${appReadPermission.name} on ${ref}.`,
      );
    }
    this.#entities?.set(key, entity);
    return entity;
  }

  async viewer(credentials: BackstageCredentials): Promise<Viewer> {
    const key = JSON.stringify(credentials.principal);
    let viewer = this.#viewers?.get(key);
    if (!viewer) {
      viewer = await this.#readViewer(credentials);
      this.#viewers?.set(key, viewer);
    }
    return viewer;
  }

  /**
   * Whether the caller may retire the app that these entities name. An app with
   * no entity takes a grant without conditions. Never cached.
   */
  async mayDecommission(
    credentials: BackstageCredentials,
    entities: EntitySummary[],
  ): Promise<boolean> {
    if (entities.length === 0) {
      const [{ result }] = await this.#options.permissions.authorizeConditional(
        [{ permission: appDecommissionPermission }],
        { credentials },
      );
      return (
        result === AuthorizeResult.ALLOW &&
        this.has(credentials, fleetReadPermission)
      );
    }
    const allowed = await this.#permitted(credentials, entities, [
      appDecommissionPermission,
      appReadPermission,
      catalogEntityReadPermission,
    ]);
    return allowed.length > 0;
  }

  async #readViewer(credentials: BackstageCredentials): Promise<Viewer> {
    if (await this.has(credentials, fleetReadPermission)) {
      return { fleet: true, entityRefs: new Set() };
    }
    const entities = this.#options.index.entities();
    if (!entities) {
      throw new ServiceUnavailableError(
        'The catalog has not been read yet, so it is not known which apps are yours.',
      );
    }
    const allowed = await this.#permitted(credentials, entities, [
      appReadPermission,
      catalogEntityReadPermission,
    ]);
    return { fleet: false, entityRefs: new Set(allowed.map(({ ref }) => ref)) };
  }

  /** The entities on which the caller has every one of the permissions. */
  async #permitted(
    credentials: BackstageCredentials,
    entities: EntitySummary[],
    required: ResourcePermission[],
  ): Promise<EntitySummary[]> {
    const decisions = await this.#options.permissions.authorizeConditional(
      required.map(permission => ({ permission })),
      { credentials },
    );
    let allowed = entities;
    for (const [i, decision] of decisions.entries()) {
      if (decision.result === AuthorizeResult.CONDITIONAL) {
        allowed = await this.#confirmed(
          credentials,
          allowed.filter(entity => couldMatch(decision.conditions, entity)),
          required[i],
        );
      } else if (decision.result !== AuthorizeResult.ALLOW) {
        return [];
      }
    }
    return allowed;
  }

  async #confirmed(
    credentials: BackstageCredentials,
    entities: EntitySummary[],
    permission: ResourcePermission,
  ): Promise<EntitySummary[]> {
    const allowed: EntitySummary[] = [];
    for (const batch of chunk(entities, BATCH_SIZE)) {
      const results = await this.#options.permissions.authorize(
        batch.map(({ ref }) => ({ permission, resourceRef: ref })),
        { credentials },
      );
      allowed.push(
        ...batch.filter((_, i) => results[i].result === AuthorizeResult.ALLOW),
      );
    }
    return allowed;
  }
}
