import { posix } from 'node:path';
import { FLUX_NAMESPACE } from '../../gitops/appFiles';
import { kinds } from '../../kubernetes/kinds';
import type { KubeClient } from '../../kubernetes/KubeClient';
import { type KubeObject, type ObjectRef, ref } from '../../kubernetes/objects';
import { condition, isTrue, observing } from '../conditions';
import { isUnmanaged, Pass } from '../Pass';
import type { Log } from '../repeat';
import { Builder } from './Builder';
import type { GitSource } from './GitSource';
import { fromEntry, type InventoryEntry, toEntry } from './inventory';

const FINALIZER = 'finalizers.fluxcd.io';
const PREFIX = 'kustomize.toolkit.fluxcd.io/';
const INTERVAL_MS = 10 * 60_000;
const RETRY_MS = 10_000;

/** Plays kustomize-controller for one cluster. */
export class Flux {
  readonly #builder: Builder;
  readonly #attempts = new Map<unknown, { key: string; at: number }>();

  constructor(
    private readonly client: KubeClient,
    private readonly source: GitSource,
    identity: string,
    private readonly log: Log,
  ) {
    this.#builder = new Builder(source.dir, identity);
  }

  /** Reconciles the Kustomizations that are due. */
  async sync(): Promise<void> {
    await this.source.pull();
    const due = (await this.client.list(kinds.kustomization)).filter(each =>
      this.#isDue(each),
    );
    for (const kustomization of this.#nextRound(due)) {
      this.#attempts.set(kustomization.metadata.uid, {
        key: this.#keyOf(kustomization),
        at: Date.now(),
      });
      const namespace = await this.#namespaceOf(kustomization);
      if (!namespace || isUnmanaged(namespace) || isUnmanaged(kustomization))
        continue;
      await this.#reconcile(
        new Pass(this.client, namespace),
        kustomization,
      ).catch(error => this.log(`${kustomization.metadata.name}: ${error}`));
    }
  }

  /** What somebody is waiting for comes first: the list of apps, then the apps that changed. */
  #nextRound(due: KubeObject[]): KubeObject[] {
    const urgent = due.filter(each => this.#isUrgent(each));
    const root = urgent.find(each => each.metadata.name === FLUX_NAMESPACE);
    if (root) return [root];
    return urgent.length > 0 ? urgent : due.slice(0, 3);
  }

  #keyOf({ metadata }: KubeObject): string {
    const requested = metadata.annotations?.['reconcile.fluxcd.io/requestedAt'];
    return [this.source.commit, metadata.generation, requested].join();
  }

  #isDue(kustomization: KubeObject): boolean {
    const last = this.#attempts.get(kustomization.metadata.uid);
    if (last?.key !== this.#keyOf(kustomization)) return true;
    const settled =
      isTrue(kustomization, 'Ready') &&
      !kustomization.metadata.deletionTimestamp;
    return Date.now() - last.at > (settled ? INTERVAL_MS : RETRY_MS);
  }

  #isUrgent({ metadata, spec, status }: KubeObject): boolean {
    const path = posix.normalize(`${spec?.path}/`);
    return (
      metadata.generation !== status?.observedGeneration ||
      this.source.changedFiles.some(file => file.startsWith(path))
    );
  }

  async #reconcile(pass: Pass, kustomization: KubeObject): Promise<void> {
    const { metadata, spec } = kustomization;
    if (metadata.deletionTimestamp) {
      if (!spec.suspend) await this.#prune(kustomization, []);
      await pass.setFinalizer(kustomization, FINALIZER, false);
      return;
    }
    await pass.setFinalizer(kustomization, FINALIZER, true);
    if (spec.suspend) return;

    const revision = `main@sha1:${this.source.commit}`;
    const report = (
      ok: boolean,
      reason: string,
      message: string,
      fields = {},
    ): Promise<void> =>
      pass.setStatus(
        kustomization,
        [observing(kustomization, condition('Ready', ok, reason, message))],
        {
          observedGeneration: metadata.generation,
          lastAttemptedRevision: revision,
          ...fields,
        },
      );
    let failure = 'BuildFailed';
    try {
      const objects = await this.#builder.build(kustomization);
      failure = 'ReconciliationFailed';
      await this.#apply(kustomization, objects);
      failure = 'PruneFailed';
      const entries = objects.map(toEntry);
      await this.#prune(kustomization, entries);
      await report(
        true,
        'ReconciliationSucceeded',
        `Applied revision: ${revision}`,
        {
          lastAppliedRevision: revision,
          inventory: { entries },
        },
      );
    } catch (error) {
      await report(false, failure, (error as Error).message);
    }
  }

  async #apply(owner: KubeObject, objects: KubeObject[]): Promise<void> {
    const namespaces = objects.filter(({ kind }) => kind === 'Namespace');
    for (const object of new Set([...namespaces, ...objects])) {
      if (await this.#isLeftAlone(await this.client.get(object), object))
        continue;
      const labels = {
        ...object.metadata.labels,
        [`${PREFIX}name`]: owner.metadata.name,
        [`${PREFIX}namespace`]: owner.metadata.namespace!,
      };
      const metadata = { ...object.metadata, labels };
      await this.client.apply({ ...object, metadata }, 'kustomize-controller');
    }
  }

  async #prune(owner: KubeObject, kept: InventoryEntry[]): Promise<void> {
    if (!owner.spec.prune) return;
    const refusals: Error[] = [];
    for (const entry of owner.status?.inventory?.entries ?? []) {
      if (kept.some(({ id }) => id === entry.id)) continue;
      const live = await this.client.get(fromEntry(entry));
      if (live?.metadata.labels?.[`${PREFIX}name`] !== owner.metadata.name)
        continue;
      if (
        isMarked(live, 'prune', 'disabled') ||
        (await this.#isLeftAlone(live, live))
      )
        continue;
      // One refusal, by a Usage say, does not spare the other objects.
      await this.client.delete(live).catch(error => refusals.push(error));
    }
    if (refusals.length > 0) throw refusals[0];
  }

  async #isLeftAlone(
    live: KubeObject | undefined,
    target: ObjectRef,
  ): Promise<boolean> {
    return (
      isMarked(live, 'reconcile', 'disabled') ||
      isMarked(live, 'ssa', 'Ignore') ||
      isUnmanaged(live) ||
      isUnmanaged(await this.#namespaceOf(target))
    );
  }

  async #namespaceOf({ metadata }: ObjectRef): Promise<KubeObject | undefined> {
    if (!metadata.namespace) return undefined;
    return this.client.get(ref(kinds.namespace, metadata.namespace));
  }
}

function isMarked(
  object: KubeObject | undefined,
  key: string,
  value: string,
): boolean {
  const { labels, annotations } = object?.metadata ?? {};
  return [labels?.[PREFIX + key], annotations?.[PREFIX + key]].includes(value);
}
