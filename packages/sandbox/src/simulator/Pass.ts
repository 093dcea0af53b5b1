import { isDeepStrictEqual } from 'node:util';
import type { KubeClient } from '../kubernetes/KubeClient';
import type {
  KindRef,
  KubeObject,
  ObjectRef,
  OwnerReference,
} from '../kubernetes/objects';
import { type Condition, mergeConditions } from './conditions';

export type Controller = (pass: Pass) => Promise<void>;

/**
 * One look at one namespace. It lists each kind once, and writes only what
 * differs: every write causes another pass, so the passes end when all agree.
 */
export class Pass {
  /** Set by a controller that waits for something outside the cluster. */
  retry = false;
  readonly name: string;
  readonly #lists = new Map<string, KubeObject[]>();

  constructor(
    readonly client: KubeClient,
    readonly namespace: KubeObject,
  ) {
    this.name = namespace.metadata.name;
  }

  async list(kind: KindRef): Promise<KubeObject[]> {
    const objects =
      this.#lists.get(keyOf(kind)) ??
      (await this.client.list(kind, { namespace: this.name }));
    this.#lists.set(keyOf(kind), objects);
    return objects;
  }

  async find(kind: KindRef, name: string): Promise<KubeObject | undefined> {
    return (await this.list(kind)).find(each => each.metadata.name === name);
  }

  async apply(object: KubeObject, manager: string): Promise<KubeObject> {
    const live = await this.find(object, object.metadata.name);
    if (live && contains(live, object)) return live;
    const metadata = { ...object.metadata, namespace: this.name };
    this.#lists.delete(keyOf(object));
    return this.client.apply({ ...object, metadata }, manager);
  }

  /** Updates `object` too, so that later steps see the change. */
  async patch(object: KubeObject, patch: object): Promise<void> {
    if (contains(object, patch)) return;
    Object.assign(object, await this.client.patch(object, patch));
  }

  async setStatus(
    object: KubeObject,
    conditions: Condition[],
    fields: object = {},
  ): Promise<void> {
    const status = {
      ...fields,
      ...(conditions.length > 0 && {
        conditions: mergeConditions(object.status?.conditions, conditions),
      }),
    };
    if (contains(object.status, status)) return;
    Object.assign(object, await this.client.setStatus(object, status));
  }

  async setFinalizer(
    object: KubeObject,
    finalizer: string,
    wanted: boolean,
  ): Promise<void> {
    const {
      finalizers = [],
      resourceVersion,
      deletionTimestamp,
    } = object.metadata;
    if (finalizers.includes(finalizer) === wanted) return;
    if (wanted && deletionTimestamp) return;
    const others = finalizers.filter(each => each !== finalizer);
    await this.patch(object, {
      metadata: {
        resourceVersion,
        finalizers: wanted ? [...others, finalizer] : others,
      },
    });
    if (deletionTimestamp) this.#lists.delete(keyOf(object));
  }

  async delete(target: ObjectRef): Promise<void> {
    this.#lists.delete(keyOf(target));
    await this.client.delete(target);
  }
}

export function ownedBy({
  apiVersion,
  kind,
  metadata,
}: KubeObject): OwnerReference[] {
  const { name, uid = '' } = metadata;
  return [
    { apiVersion, kind, name, uid, controller: true, blockOwnerDeletion: true },
  ];
}

export function isUnmanaged(object: KubeObject | undefined): boolean {
  return object?.metadata.labels?.['sandbox/unmanaged'] === 'true';
}

function keyOf({ apiVersion, kind }: KindRef): string {
  return `${apiVersion}/${kind}`;
}

/** Whether `wanted`, as a merge patch, would leave `live` as it is. */
function contains(live: any, wanted: unknown): boolean {
  if (wanted === undefined) return true;
  if (wanted === null) return live === undefined;
  if (typeof wanted !== 'object' || Array.isArray(wanted)) {
    return isDeepStrictEqual(live, wanted);
  }
  return Object.entries(wanted).every(([key, value]) =>
    contains(live?.[key], value),
  );
}
