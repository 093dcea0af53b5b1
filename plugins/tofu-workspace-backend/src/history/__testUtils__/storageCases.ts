/* eslint-disable jest/no-export -- One test file runs these cases on each database. */
import { resolvePackagePath } from '@backstage/backend-plugin-api';
import { bucket, report, state } from './reports';
import { wiki } from './World';

const directory = resolvePackagePath(
  'backstage-plugin-tofu-workspace-backend',
  'migrations',
);
const at = '2026-12-01T00:00:00.000Z';

// Rows as the first release wrote them. Never edit these: add to them.
const OLD =
  '{"type":"bucket","name":"wiki-00000000","store":"hetzner","endpoint":"fsn1.your-objectstorage.com"}';
const FORMAT_1 = {
  history_clusters: { name: 'talos', first_read_at: at, last_read_at: at },
  history_apps: {
    app: 'talos/wiki',
    cluster: 'talos',
    revision: 7,
    has_findings: true,
    data: `{"format":1,"status":"failing","changedAt":"${at}","asOf":"${at}",
      "resources":[{"type":"bucket","name":"wiki-aaaaaaaa","store":"hetzner","guard":"lost"},
        {"type":"dns-record","name":"wiki.int.test","zoneId":"zone"}],
      "state":{"backend":"s3","bucket":"states","path":"new"},
      "stateMove":{"from":{"backend":"s3","bucket":"states","path":"old"},"at":"${at}"},
      "suffixChanges":[{"from":${OLD},"to":"wiki-aaaaaaaa"}],
      "episodes":{"failing":{"since":"${at}","told":true},"unguarded":{"since":"${at}","told":true}}}`,
  },
  history_events: { app: 'talos/wiki', at, type: 'first-seen', text: 'Seen.' },
  history_leftovers: {
    id: '00000000-0000-4000-8000-000000000000',
    app: 'talos/wiki',
    since: at,
    confirmed_at: at,
    data: `{"format":1,"resource":${OLD}}`,
  },
};

export function storageCases(newWorld) {
  it('migrates down to nothing and up again', async () => {
    const world = await newWorld();
    await (await world.start()).see(0, report());
    await world.knex.migrate.rollback({ directory }, true);
    for (const table of Object.keys(FORMAT_1)) {
      expect(await world.knex.schema.hasTable(table)).toBe(false);
    }
    expect(await (await world.start()).events()).toEqual([]);
  });

  it('opens what the first release stored', async () => {
    const world = await newWorld();
    await world.knex.migrate.up({ directory });
    for (const [table, row] of Object.entries(FORMAT_1)) {
      await world.knex(table).insert(row);
    }
    jest.spyOn(Date, 'now').mockReturnValue(Date.parse(at));
    const portal = await world.start();
    expect(portal.codes()).toEqual(['bucket-suffix-changed', 'state-moved']);
    expect(portal.history.leftovers()).toMatchObject([
      { name: 'wiki-00000000', since: at, confirmedAt: at },
    ]);

    const buckets = [bucket('wiki-aaaaaaaa', { guard: 'off' })];
    await portal.see(
      600,
      report({ status: 'failing', buckets, state: state('new') }),
    );
    expect(await portal.history.timeline(wiki)).toEqual([
      { at, type: 'first-seen', text: 'Seen.' },
    ]);
    expect(world.sent).toEqual([]);
    expect(portal.logger.warn).not.toHaveBeenCalled();
  });

  it("starts on a newer release's database, and leaves its rows alone", async () => {
    const world = await newWorld();
    await (await world.start()).see(0, report());
    await world
      .knex('knex_migrations')
      .insert({ name: '2099_later.js', batch: 2 });
    await world.knex('history_apps').update({ data: '{"format":2}' });
    const portal = await world.start();
    await portal.see(30, report({ status: 'failing' }));
    expect(await world.knex('history_apps').pluck('data')).toEqual([
      '{"format":2}',
    ]);
    expect(portal.logger.warn).toHaveBeenCalledWith(
      expect.stringContaining('newer release'),
    );
  });

  it.each([
    { every: 50, costMs: 0, apps: 220 },
    { every: 8, costMs: 4, apps: 20 },
  ])(
    'lets the event loop turn at least every $every apps that take $costMs ms',
    async ({ every, costMs, apps }) => {
      const world = await newWorld();
      for (let n = 0; n < apps; n++) {
        world.set(report({ buckets: [bucket(`app-${n}`)], dnsRecords: [] }), {
          cluster: 'talos',
          namespace: `app-${n}`,
        });
      }
      let sinceTurn = 0;
      let longest = 0;
      const portal = await world.start({
        onAssess() {
          if (sinceTurn === 0) setImmediate(() => (sinceTurn = 0));
          longest = Math.max(longest, ++sinceTurn);
          const end = performance.now() + costMs;
          while (performance.now() < end);
        },
      });
      await portal.record();
      world.reports.clear();
      await portal.record();
      expect(portal.leftovers()).toHaveLength(apps);
      expect(longest).toBeLessThanOrEqual(every);
    },
  );
}
