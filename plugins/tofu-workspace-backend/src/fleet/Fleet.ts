import type { LoggerService } from '@backstage/backend-plugin-api';
import { stringifyError } from '@backstage/errors';
import type { AppRef } from 'backstage-plugin-tofu-workspace-common';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Assessor } from '../assess/Assessor';
import type { EntityIndex } from '../catalog/EntityIndex';
import type { EntityLinks } from '../catalog/EntityLinks';
import type { History } from '../history/History';
import type { Mirror } from '../mirror/Mirror';
import { Pacer } from '../mirror/Pacer';
import type { Probes } from '../probes/Probes';
import { appKey } from './appKey';
import { type AppSummary, summarise } from './AppSummary';
import type { Holdings } from './Holdings';
import type { Reporter } from './Reporter';
import { withFindings } from './withFindings';

interface Options {
  assessor: Assessor;
  mirror: Mirror;
  probes: Probes;
  index: EntityIndex;
  links: EntityLinks;
  holdings: Holdings;
  reporter: Reporter;
  logger: LoggerService;
}

/** Time alone changes some findings, and probes have to be renewed. */
const SWEEP_MS = 30_000;
const HOLDINGS_PER_STEP = 50;
/** After a long pass, changes get time to gather. */
const MAX_REST_MS = 1_000;

/** Keeps a summary of every app current, a slice of time at a time. */
export class Fleet {
  readonly #options: Options;
  readonly #summaries = new Map<string, AppSummary>();
  readonly #pacer = new Pacer();
  #outdated = new Map<string, AppRef>();
  #history?: History;
  #onChange?: () => void;
  #sweeper?: NodeJS.Timeout;
  #working = false;
  #stateChanges = 0;
  #stateChangesShown = -1;

  constructor(options: Options) {
    this.#options = options;
  }

  /** `onChange` is called whenever a report or a summary may have changed. */
  start(history: History, onChange: () => void): void {
    const { mirror, assessor, index, holdings, reporter } = this.#options;
    this.#onChange = onChange;
    this.#history = history;
    this.#sweeper = setInterval(() => this.#sweep(), SWEEP_MS);
    holdings.onRivalChange(app => this.#invalidate([app]));
    mirror.start({
      factChanged: (view, change) => {
        const apps = assessor
          .affectedBy(view, change)
          .map(namespace => ({ cluster: view.cluster, namespace }));
        apps.forEach(app => holdings.invalidate(app));
        this.touch(apps);
      },
      stateChanged: cluster => {
        reporter.mirrorStateChanged();
        if (!mirror.view(cluster)) {
          this.apps()
            .filter(app => app.cluster === cluster)
            .forEach(app => holdings.invalidate(app));
        }
        this.#stateChanges++;
        this.#sweep();
        onChange();
      },
    });
    reporter.mirrorStateChanged();
    index.start(() => {
      this.#sweep();
      onChange();
    });
  }

  async stop(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#history = undefined;
    this.#onChange = undefined;
    this.#options.index.stop();
    await this.#options.mirror.stop();
  }

  /** Whether the summaries show every cluster as it is. */
  get complete(): boolean {
    return (
      this.#options.reporter.complete &&
      this.#stateChangesShown === this.#stateChanges
    );
  }

  summaries(): Iterable<AppSummary> {
    return this.#summaries.values();
  }

  summary(app: AppRef): AppSummary | undefined {
    return this.#summaries.get(appKey(app));
  }

  apps(): AppRef[] {
    return Array.from(this.#summaries.values(), ({ cluster, namespace }) => ({
      cluster,
      namespace,
    }));
  }

  /** Something that the apps' reports rest on has changed. */
  touch(apps: AppRef[]): void {
    this.#invalidate(apps);
    this.#onChange?.();
  }

  #invalidate(apps: AppRef[]): void {
    apps.forEach(app => this.#outdated.set(appKey(app), app));
    if (!this.#working) {
      this.#working = true;
      this.#work();
    }
  }

  #sweep(): void {
    const { mirror, index } = this.#options;
    this.#invalidate(this.apps());
    for (const { cluster } of mirror.views()) {
      this.#invalidate(
        Array.from(index.namespaces(), namespace => ({ cluster, namespace })),
      );
    }
  }

  async #work(): Promise<void> {
    let rest = 0;
    do {
      await sleep(rest, undefined, { ref: false });
      const began = performance.now();
      await this.#pass();
      rest = Math.min(performance.now() - began, MAX_REST_MS);
    } while (this.#outdated.size > 0);
    this.#working = false;
  }

  async #pass(): Promise<void> {
    const { holdings, logger, mirror } = this.#options;
    const stateChanges = this.#stateChanges;
    const apps = this.#outdated;
    this.#outdated = new Map();

    const syncing = mirror
      .statuses()
      .filter(({ state }) => state === 'syncing')
      .map(({ name }) => name);

    let changed = stateChanges !== this.#stateChangesShown;
    for (const [key, app] of apps) {
      // A first sync would assess each app again for each kind. Its end brings a sweep.
      if (syncing.includes(app.cluster) && this.#summaries.has(key)) {
        continue;
      }
      try {
        let caughtUp = false;
        while (!caughtUp) {
          caughtUp = await this.#pacer.run(() =>
            holdings.catchUp(HOLDINGS_PER_STEP),
          );
        }
        changed = this.#update(key, app) || changed;
      } catch (error) {
        // The last summary may say "ready", which nothing supports any more.
        this.#summaries.delete(key);
        logger.error(`Cannot assess ${key}: ${stringifyError(error)}`);
      }
    }
    this.#stateChangesShown = stateChanges;
    if (changed) {
      this.#onChange?.();
    }
  }

  /** Says whether the summary changed. */
  #update(key: string, app: AppRef): boolean {
    const { mirror, assessor, links, reporter, probes } = this.#options;
    const view = mirror.view(app.cluster);
    const listed =
      view &&
      (assessor.isApp(view, app.namespace) ||
        links.isNamed(view, app.namespace));
    if (!this.#history || !listed) {
      return this.#summaries.delete(key);
    }

    const { assessment, targets } = reporter.read(app);
    probes
      .renew(targets, 'background')
      .then(renewed => renewed && this.#invalidate([app]));
    const summary = summarise(
      withFindings(assessment, this.#history.findings(app)),
      links.entitiesOf(app),
    );
    if (isDeepStrictEqual(summary, this.#summaries.get(key))) {
      return false;
    }
    this.#summaries.set(key, summary);
    return true;
  }
}
