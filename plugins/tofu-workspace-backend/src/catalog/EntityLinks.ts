import {
  type Entity,
  parseEntityRef,
  stringifyEntityRef,
} from '@backstage/catalog-model';
import { NotAllowedError } from '@backstage/errors';
import {
  type AppRef,
  ENTITY_ANNOTATION,
  type EntitySummary,
  namespaceTargetsOf,
} from 'backstage-plugin-tofu-workspace-common';
import uniqBy from 'lodash/uniqBy';
import type { Assessor } from '../assess/Assessor';
import type { ClusterView } from '../facts/ClusterView';
import { appKey } from '../fleet/appKey';
import { requireClusters } from '../fleet/requireClusters';
import type { Mirror } from '../mirror/Mirror';
import type { EntityIndex } from './EntityIndex';

interface Options {
  index: EntityIndex;
  mirror: Mirror;
  assessor: Assessor;
  /** Anyone who can register an entity can write its annotation, but not the Namespace's. */
  requireNamespaceAnnotation: boolean;
}

function isRefTo(written: string, entityRef: string): boolean {
  try {
    const ref = parseEntityRef(written, { defaultKind: 'component' });
    return stringifyEntityRef(ref) === entityRef;
  } catch {
    return false;
  }
}

/** Joins catalog entities and apps, in both directions. */
export class EntityLinks {
  readonly #options: Options;

  constructor(options: Options) {
    this.#options = options;
  }

  /** The entities that name the app. Undefined while the catalog is unread. */
  entitiesOf(app: AppRef): EntitySummary[] | undefined {
    const { index } = this.#options;
    if (!index.entities()) {
      return undefined;
    }
    const entities = index
      .namings(app.namespace)
      .filter(({ cluster = app.cluster }) => cluster === app.cluster)
      .map(({ entity }) => entity)
      .filter(({ ref }) => this.#accepts(app, ref));
    return uniqBy(entities, 'ref');
  }

  /** Whether entities with different owners name the app. */
  ownersConflict(app: AppRef): boolean | undefined {
    const owners = this.entitiesOf(app)?.map(entity => entity.owners.join());
    return owners?.some(owner => owner !== owners[0]);
  }

  /** Whether an entity names this very cluster, or names the namespace and this cluster has it. */
  isNamed(view: ClusterView, namespace: string): boolean {
    const { index, assessor } = this.#options;
    return index
      .namings(namespace)
      .some(({ cluster }) =>
        cluster === undefined
          ? assessor.namespace(view, namespace) !== undefined
          : cluster === view.cluster,
      );
  }

  /** The clusters that have the namespace, or that cannot be read well enough to tell. */
  clustersWith(namespace: string): string[] {
    const { mirror, assessor } = this.#options;
    return mirror
      .views()
      .filter(
        view =>
          assessor.namespace(view, namespace) ||
          assessor.isApp(view, namespace) ||
          view.status('namespaces').state !== 'live',
      )
      .map(view => view.cluster);
  }

  /** The apps that the entity names. */
  appsOf(entity: Entity): AppRef[] {
    const targets = namespaceTargetsOf(entity);
    if (targets.length === 0) {
      return [];
    }
    requireClusters(this.#options.mirror);
    const named = targets.flatMap(({ cluster, namespace }) =>
      (cluster ? [cluster] : this.clustersWith(namespace)).map(name => ({
        cluster: name,
        namespace,
      })),
    );

    const ref = stringifyEntityRef(entity);
    const apps = uniqBy(named, appKey).filter(app => this.#accepts(app, ref));
    // The same answer whether or not the namespace exists, so that it gives nothing away.
    if (this.#options.requireNamespaceAnnotation && apps.length === 0) {
      throw new NotAllowedError(
        `No Namespace that can be read names this entity back. Add the annotation "${ENTITY_ANNOTATION}: ${ref}" to the app's Namespace.`,
      );
    }
    return apps;
  }

  #accepts(app: AppRef, entityRef: string): boolean {
    const { mirror, assessor, requireNamespaceAnnotation } = this.#options;
    if (!requireNamespaceAnnotation) {
      return true;
    }
    const view = mirror.view(app.cluster);
    const refs = view && assessor.namespace(view, app.namespace)?.entityRefs;
    return refs?.some(written => isRefTo(written, entityRef)) ?? false;
  }
}
