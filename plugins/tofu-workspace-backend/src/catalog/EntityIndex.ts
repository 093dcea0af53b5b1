import type { AuthService, LoggerService } from '@backstage/backend-plugin-api';
import { CATALOG_FILTER_EXISTS } from '@backstage/catalog-client';
import {
  type Entity,
  RELATION_OWNED_BY,
  stringifyEntityRef,
} from '@backstage/catalog-model';
import { stringifyError } from '@backstage/errors';
import type { CatalogService } from '@backstage/plugin-catalog-node';
import {
  type EntitySummary,
  KUBERNETES_NAMESPACE_ANNOTATION,
  NAMESPACE_ANNOTATION,
  type NamespaceTarget,
  namespaceTargetsOf,
} from 'backstage-plugin-tofu-workspace-common';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';

/** An entity that names a namespace, in one cluster or in all. */
export interface Naming {
  entity: EntitySummary;
  cluster?: string;
}

interface Options {
  catalog: CatalogService;
  auth: AuthService;
  logger: LoggerService;
}

const MIN_PAUSE_MS = 5_000;
const MAX_PAUSE_MS = 120_000;
/** A large catalog is read less often, so that we take a small share of its time. */
const PAUSE_MS_PER_ENTITY = 20;

export function summariseEntity(entity: Entity): EntitySummary {
  const owners = (entity.relations ?? [])
    .filter(({ type }) => type === RELATION_OWNED_BY)
    .map(({ targetRef }) => targetRef);
  return { ref: stringifyEntityRef(entity), owners: owners.sort() };
}

/** A malformed annotation names nothing here; the entity's own card reports it. */
function wellFormedTargets(entity: Entity): NamespaceTarget[] {
  try {
    return namespaceTargetsOf(entity);
  } catch {
    return [];
  }
}

/**
 * Which entities name which namespace. It is read with the plugin's own
 * credentials, so it says nothing about what a caller may see.
 */
export class EntityIndex {
  readonly #options: Options;
  readonly #stopped = new AbortController();
  #namings = new Map<string, Naming[]>();
  #entities?: EntitySummary[];
  #onChange?: () => void;
  #reading: Promise<unknown> = Promise.resolve();

  constructor(options: Options) {
    this.#options = options;
  }

  start(onChange: () => void): void {
    this.#onChange = onChange;
    this.#poll();
  }

  stop(): void {
    this.#stopped.abort();
  }

  /** Undefined until the catalog has been read once. */
  entities(): EntitySummary[] | undefined {
    return this.#entities;
  }

  namespaces(): Iterable<string> {
    return this.#namings.keys();
  }

  namings(namespace: string): Naming[] {
    return this.#namings.get(namespace) ?? [];
  }

  /** Resolves once the index shows a read that began after this call. */
  refresh(): Promise<void> {
    const read = this.#reading.then(() => this.#read());
    this.#reading = read.catch(() => {});
    return read;
  }

  async #poll(): Promise<void> {
    const { signal } = this.#stopped;
    while (!signal.aborted) {
      let pause = MIN_PAUSE_MS;
      try {
        await this.refresh();
        pause += this.#entities!.length * PAUSE_MS_PER_ENTITY;
      } catch (error) {
        this.#options.logger.warn(
          `Cannot read the catalog: ${stringifyError(error)}`,
        );
      }
      await sleep(Math.min(pause, MAX_PAUSE_MS), undefined, { signal }).catch(
        () => {},
      );
    }
  }

  async #read(): Promise<void> {
    const { catalog, auth } = this.#options;
    const annotations = [
      NAMESPACE_ANNOTATION,
      KUBERNETES_NAMESPACE_ANNOTATION,
    ].map(key => `metadata.annotations.${key}`);
    const pages = catalog.streamEntities(
      {
        filter: annotations.map(key => ({ [key]: CATALOG_FILTER_EXISTS })),
        fields: [
          'kind',
          'metadata.name',
          'metadata.namespace',
          'relations',
          ...annotations,
        ],
      },
      { credentials: await auth.getOwnServiceCredentials() },
    );

    const entities: EntitySummary[] = [];
    const namings = new Map<string, Naming[]>();
    for await (const page of pages) {
      for (const item of page) {
        const entity = summariseEntity(item);
        entities.push(entity);
        for (const { cluster, namespace } of wellFormedTargets(item)) {
          const others = namings.get(namespace) ?? [];
          namings.set(namespace, others.concat({ entity, cluster }));
        }
      }
    }

    if (!this.#entities || !isDeepStrictEqual(namings, this.#namings)) {
      this.#namings = namings;
      this.#entities = entities;
      this.#onChange?.();
    }
  }
}
