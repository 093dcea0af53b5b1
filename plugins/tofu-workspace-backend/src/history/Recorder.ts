import type { LoggerService } from '@backstage/backend-plugin-api';
import { setImmediate } from 'node:timers/promises';
import { Pacer } from '../mirror/Pacer';
import { advance, isTrustworthy } from './advance';
import type { Present } from './History';
import {
  type HistoryStore,
  PAGE_SIZE,
  type StoredApp,
  type Write,
} from './HistoryStore';
import type { Notice } from './Notifier';
import { resourcesOf } from './resources';
import type { HistorySettings } from './settings';
import { appKey, appOf, type Resource, type StoredLeftover } from './stored';

/** What one pass over the apps found, for the work that follows it. */
export interface Pass {
  notices: Notice[];
  /** What workspaces manage now, by name. */
  managed: Map<string, Resource[]>;
}

interface Run extends Pass {
  leftovers: Map<string, StoredLeftover[]>;
  /** The clusters that could be read, and whether each is new to us. */
  baselines: Map<string, boolean>;
  skipped: string[];
}

/** Compares every app with its stored memory, and stores the differences. */
export class Recorder {
  private readonly pacer = new Pacer();

  constructor(
    private readonly store: HistoryStore,
    private readonly present: Present,
    private readonly settings: HistorySettings,
    private readonly logger: LoggerService,
  ) {}

  /**
   * The database is read anew each time, since another replica may have made
   * the last pass, and so that nothing is held between passes.
   */
  async record(signal: AbortSignal): Promise<Pass> {
    const run: Run = {
      notices: [],
      managed: new Map(),
      leftovers: await this.store.leftovers(),
      baselines: new Map(),
      skipped: [],
    };
    const unrecorded = new Set(this.present.apps().map(appKey));
    for await (const page of this.store.apps()) {
      signal.throwIfAborted();
      page.forEach(({ app }) => unrecorded.delete(app));
      await this.recordPage(page, run);
    }
    const newcomers = [...unrecorded].map(app => ({ app, revision: 0 }));
    for (let start = 0; start < newcomers.length; start += PAGE_SIZE) {
      await setImmediate();
      signal.throwIfAborted();
      await this.recordPage(newcomers.slice(start, start + PAGE_SIZE), run);
    }

    // With no cluster to be read, the fault may be ours, such as a slow start.
    if (run.baselines.size > 0) {
      await this.store.forgetBefore(this.cutoff());
    }
    if (run.skipped.length > 0) {
      this.logger.warn(
        `History skipped ${run.skipped.length} of the apps, such as ${run.skipped[0]}`,
      );
    }
    return { notices: run.notices, managed: run.managed };
  }

  private async recordPage(page: StoredApp[], run: Run): Promise<void> {
    const writes: Write[] = [];
    for (const stored of page) {
      try {
        const write = await this.observe(stored, run);
        if (write) {
          writes.push(write);
        }
      } catch (error) {
        run.skipped.push(`${stored.app}: ${error}`);
      }
    }
    await this.store.write(writes, now());
  }

  private async observe(
    stored: StoredApp,
    run: Run,
  ): Promise<Write | undefined> {
    const { app, revision, memory } = stored;
    if (revision > 0 && !memory) {
      throw new Error('its record is damaged or from a newer release');
    }
    const ref = appOf(app);
    const report = await this.pacer.run(() => this.present.assess(ref));
    if (!report || !isTrustworthy(report)) {
      return undefined;
    }
    const at = now();
    const graceMs = this.settings.graceSeconds * 1000;
    if (!run.baselines.has(ref.cluster)) {
      const first = await this.store.noteCluster(ref.cluster, at);
      const ageMs = Date.parse(at) - Date.parse(first);
      run.baselines.set(ref.cluster, ageMs <= graceMs);
    }
    const leftovers = (run.leftovers.get(app) ?? []).map(each => each.resource);
    const isBaseline = run.baselines.get(ref.cluster)!;
    const outcome = advance(memory, {
      report,
      at,
      leftovers,
      isBaseline,
      graceMs,
    });
    if (!outcome) {
      return undefined;
    }

    for (const resource of resourcesOf(report, [])) {
      const namesakes = run.managed.get(resource.name) ?? [];
      run.managed.set(resource.name, namesakes.concat(resource));
    }
    run.notices.push(...outcome.due.map(problem => ({ app, problem })));
    if (outcome.changed) {
      return { ...outcome, app, revision };
    }
    const { status, changedAt, resources } = outcome.memory;
    const isDone =
      status === 'absent' && resources.length + leftovers.length === 0;
    if (isDone && changedAt < this.cutoff()) {
      await this.store.deleteApp(stored);
    }
    return undefined;
  }

  private cutoff(): string {
    const retentionMs = this.settings.retentionDays * 86_400_000;
    return new Date(Date.now() - retentionMs).toISOString();
  }
}

function now(): string {
  return new Date(Date.now()).toISOString();
}
