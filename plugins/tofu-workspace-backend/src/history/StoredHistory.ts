import { NotFoundError } from '@backstage/errors';
import type {
  AppRef,
  Finding,
  Leftover,
  TimelineEvent,
} from 'backstage-plugin-tofu-workspace-common';
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import { findingsOf } from './findingsOf';
import type { History } from './History';
import { type HistoryStore, PAGE_SIZE } from './HistoryStore';
import { appKey, appOf, type StoredLeftover } from './stored';

interface Entry {
  findings: Finding[];
  leftovers: Leftover[];
}

const LEFTOVER_ID = /^[0-9a-f-]{36}$/;

/** One replica's view of the database, with findings and leftovers kept in memory. */
export class StoredHistory implements History {
  /** Only the apps that have a finding or a leftover. */
  private entries = new Map<string, Entry>();
  private allLeftovers: readonly Leftover[] = [];
  // A slow refresh must not bring back what a later one saw dismissed.
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly store: HistoryStore,
    private readonly onChange: (apps: AppRef[]) => void,
  ) {}

  timeline(app: AppRef): Promise<TimelineEvent[]> {
    return this.store.timeline(appKey(app));
  }

  findings(app: AppRef): Finding[] {
    return [...(this.entries.get(appKey(app))?.findings ?? [])];
  }

  leftovers(): readonly Leftover[] {
    return this.allLeftovers;
  }

  async dismiss(id: string): Promise<void> {
    const found = LEFTOVER_ID.test(id) && (await this.store.deleteLeftover(id));
    await this.refresh();
    if (!found) {
      throw new NotFoundError(
        'There is no such leftover. It may have been dismissed or found gone already.',
      );
    }
  }

  /** Reads the database, and reports the apps whose findings or leftovers changed. */
  async refresh(): Promise<void> {
    const changed = await this.load();
    if (changed.length > 0) {
      this.onChange(changed);
    }
  }

  /** Reads the database, and returns the apps whose findings or leftovers changed. */
  load(): Promise<AppRef[]> {
    return this.inTurn(async () => {
      const stored = await this.store.leftovers();
      const findings = new Map<string, Finding[]>();
      for await (const page of this.store.apps({ has_findings: true })) {
        for (const { app, memory } of page) {
          const resources = (stored.get(app) ?? []).map(each => each.resource);
          findings.set(app, memory ? findingsOf(memory, resources) : []);
        }
      }

      const entries = new Map<string, Entry>();
      const changed: AppRef[] = [];
      let leftoversChanged = false;
      const apps = [
        ...stored.keys(),
        ...findings.keys(),
        ...this.entries.keys(),
      ];
      for (const [index, app] of [...new Set(apps)].entries()) {
        if (index % (10 * PAGE_SIZE) === 0) {
          await setImmediate();
        }
        const before = this.entries.get(app) ?? { findings: [], leftovers: [] };
        const entry = {
          findings: findings.get(app) ?? [],
          leftovers: (stored.get(app) ?? []).map(leftoverOf),
        };
        const isSame = isDeepStrictEqual(before, entry);
        if (!isSame) {
          changed.push(appOf(app));
          leftoversChanged ||= !isDeepStrictEqual(
            before.leftovers,
            entry.leftovers,
          );
        }
        if (entry.findings.length + entry.leftovers.length > 0) {
          entries.set(app, isSame ? before : entry);
        }
      }
      this.entries = entries;
      if (leftoversChanged) {
        this.allLeftovers = [...entries.values()].flatMap(
          each => each.leftovers,
        );
      }
      return changed;
    });
  }
}

function leftoverOf(stored: StoredLeftover): Leftover {
  const { id, app, since, confirmedAt, resource } = stored;
  const { type, name } = resource;
  return { ...appOf(app), id, type, name, since, confirmedAt };
}
