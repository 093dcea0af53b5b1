import {
  type DatabaseService,
  resolvePackagePath,
} from '@backstage/backend-plugin-api';
import { ConflictError } from '@backstage/errors';
import type { TimelineEvent } from 'backstage-plugin-tofu-workspace-common';
import type { Knex } from 'knex';
import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Step } from './Step';
import {
  type AppMemory,
  appOf,
  parseLeftover,
  parseMemory,
  type StoredLeftover,
} from './stored';

/** A row of `history_apps`. `memory` is undefined when this release cannot read it. */
export interface StoredApp {
  app: string;
  revision: number;
  memory?: AppMemory;
}

/** A step to store. `revision` is the one it was made from, or 0 for a new app. */
export interface Write extends Step {
  app: string;
  revision: number;
}

/** The rows handled between two turns of the event loop. */
export const PAGE_SIZE = 50;

const MAX_TEXT = 1_000;

/** The database's part of history. Safe for several replicas at once. */
export class HistoryStore {
  static async create(
    database: DatabaseService,
    maxEventsPerApp: number,
  ): Promise<HistoryStore> {
    const knex = await database.getClient();
    if (!database.migrations?.skip) {
      await knex.migrate.latest({
        directory: resolvePackagePath(
          'backstage-plugin-tofu-workspace-backend',
          'migrations',
        ),
        // During an upgrade, an old replica may start after a new one has migrated.
        disableMigrationsListValidation: true,
      });
    }
    return new HistoryStore(knex, maxEventsPerApp);
  }

  private constructor(
    private readonly knex: Knex,
    private readonly maxEventsPerApp: number,
  ) {}

  async app(app: string): Promise<StoredApp | undefined> {
    const row = await this.knex('history_apps').where({ app }).first();
    return row && storedAppOf(row);
  }

  async *apps(
    where: { has_findings?: true } = {},
  ): AsyncGenerator<StoredApp[]> {
    for await (const rows of this.pages('history_apps', 'app', where)) {
      yield rows.map(storedAppOf);
    }
  }

  /** By app. */
  async leftovers(): Promise<Map<string, StoredLeftover[]>> {
    const byApp = new Map<string, StoredLeftover[]>();
    for await (const rows of this.pages('history_leftovers', 'id', {})) {
      for (const { id, app, since, confirmed_at, data } of rows) {
        const resource = parseLeftover(data);
        if (resource) {
          const confirmedAt = confirmed_at ?? undefined;
          const leftover = { id, app, since, confirmedAt, resource };
          byApp.set(app, (byApp.get(app) ?? []).concat(leftover));
        }
      }
    }
    return byApp;
  }

  async timeline(app: string): Promise<TimelineEvent[]> {
    return this.knex('history_events')
      .select('at', 'type', 'text')
      .where({ app })
      .orderBy('id', 'desc')
      .limit(this.maxEventsPerApp);
  }

  /**
   * Stores all or nothing.
   * @throws `ConflictError` when another replica has recorded one of the apps since it was read.
   */
  async write(writes: Write[], at: string): Promise<void> {
    if (writes.length === 0) {
      return;
    }
    await setImmediate();
    const events = writes.flatMap(({ app, events: each }) =>
      each.map(({ type, text }) => ({ app, at, type, text: storable(text) })),
    );
    const leftovers = writes.flatMap(({ app, abandoned }) =>
      abandoned.map(resource => ({
        id: randomUUID(),
        app,
        since: at,
        data: JSON.stringify({ format: 1, resource }),
      })),
    );
    const known = writes.filter(write => write.revision > 0);
    const unknown = writes.filter(write => write.revision === 0);

    await this.knex.transaction(async tx => {
      for (const write of known) {
        const { app, revision } = write;
        const row = tx('history_apps').where({ app, revision });
        if ((await row.update(rowOf(write))) === 0) {
          throw new ConflictError(`${app} was recorded by another replica`);
        }
      }
      await insert(tx, 'history_apps', unknown.map(rowOf));
      await insert(tx, 'history_events', events);
      await insert(tx, 'history_leftovers', leftovers);
      for (const { app } of known.filter(write => write.events.length > 0)) {
        await this.trimEvents(tx, app);
      }
    });
  }

  async confirmLeftover(id: string, at: string): Promise<void> {
    await this.knex('history_leftovers')
      .where({ id })
      .update({ confirmed_at: at });
  }

  /** Whether there was such a leftover. */
  async deleteLeftover(id: string): Promise<boolean> {
    return (await this.knex('history_leftovers').where({ id }).delete()) > 0;
  }

  async deleteApp({ app, revision }: StoredApp): Promise<void> {
    await this.knex('history_apps').where({ app, revision }).delete();
  }

  /** Notes that the cluster could be read, and returns when it first could. */
  async noteCluster(name: string, at: string): Promise<string> {
    const row = await this.knex('history_clusters').where({ name }).first();
    // Retention counts in days, so one write a day is enough.
    if (row?.last_read_at.slice(0, 10) !== at.slice(0, 10)) {
      await this.knex('history_clusters')
        .insert({ name, first_read_at: at, last_read_at: at })
        .onConflict('name')
        .merge(['last_read_at']);
    }
    return row?.first_read_at ?? at;
  }

  /** Forgets older events, and the apps of clusters not read since. Leftovers stay. */
  async forgetBefore(cutoff: string): Promise<void> {
    const { knex } = this;
    const events = await knex('history_events')
      .where('at', '<', cutoff)
      .limit(20 * PAGE_SIZE)
      .pluck('id');
    if (events.length > 0) {
      await knex('history_events').whereIn('id', events).delete();
    }
    // `last_read_at` can be up to a day early.
    const clusters = await knex('history_clusters')
      .where('last_read_at', '<', cutoff.slice(0, 10))
      .pluck('name');
    for (const name of clusters) {
      await knex('history_apps').where({ cluster: name }).delete();
      await knex('history_clusters').where({ name }).delete();
    }
  }

  private async trimEvents(tx: Knex.Transaction, app: string): Promise<void> {
    const surplus = await tx('history_events')
      .where({ app })
      .orderBy('id', 'desc')
      .offset(this.maxEventsPerApp)
      .first('id');
    if (surplus) {
      await tx('history_events')
        .where({ app })
        .where('id', '<=', surplus.id)
        .delete();
    }
  }

  private async *pages(
    table: string,
    key: string,
    where: object,
  ): AsyncGenerator<Record<string, string>[]> {
    for (let last = ''; ;) {
      // SQLite's driver answers at once, so awaiting it lets nothing else run.
      await setImmediate();
      const rows = await this.knex(table)
        .where(where)
        .where(key, '>', last)
        .orderBy(key)
        .limit(PAGE_SIZE);
      yield rows;
      if (rows.length < PAGE_SIZE) {
        return;
      }
      last = rows[rows.length - 1][key];
    }
  }
}

function storedAppOf(row: Record<string, string>): StoredApp {
  const { app, revision, data } = row;
  return { app, revision: Number(revision), memory: parseMemory(data) };
}

function rowOf({ app, revision, memory }: Write): object {
  return {
    app,
    cluster: appOf(app).cluster,
    revision: revision + 1,
    has_findings: Boolean(memory.stateMove || memory.suffixChanges.length),
    data: JSON.stringify(memory),
  };
}

async function insert(
  tx: Knex.Transaction,
  table: string,
  rows: object[],
): Promise<void> {
  // SQLite takes at most 500 rows in one statement.
  for (let start = 0; start < rows.length; start += 200) {
    await tx(table).insert(rows.slice(start, start + 200));
  }
}

/** The text comes from the cluster, and PostgreSQL refuses a NUL character. */
function storable(text: string): string {
  const clean = text.replace(/\p{Cc}/gu, ' ').trim();
  return clean.length > MAX_TEXT ? `${clean.slice(0, MAX_TEXT - 1)}…` : clean;
}
