/* eslint-disable jest/no-export -- One test file runs these cases on each database. */
import { absent, bucket, record, report, state } from './reports';
import { wiki } from './World';

const DAY = 86_400;
const withBuckets = (...names) =>
  report({ buckets: names.map(name => bucket(name)) });

export function timelineCases(newWorld) {
  let world;
  let portal;
  beforeEach(async () => {
    world = await newWorld();
    portal = await world.start();
    await portal.see(0, report());
  });

  it('lists changes of status, guard and resources, newest first', async () => {
    const buckets = [bucket('wiki-aaaaaaaa', { guard: 'off' })];
    await portal.see(
      30,
      report({ status: 'failing' }),
      report({ buckets }),
      report({
        buckets,
        dnsRecords: [record('new.int.test'), record('NEW.int.test')],
      }),
    );
    const events = await portal.history.timeline(wiki);
    expect(events.map(event => event.text)).toEqual([
      'DNS record new.int.test was added to the workspace.',
      'DNS record wiki.int.test is no longer managed by the workspace.',
      'The guard of bucket wiki-aaaaaaaa was turned off.',
      'Changed from failing to ready. The reason.',
      'Changed from ready to failing. The reason.',
      'First seen as ready. The reason.',
    ]);
    expect(events[0].at).toBe(new Date(Date.now()).toISOString());
    expect(portal.leftovers()).toEqual([]);
  });

  it('writes nothing when nothing changed', async () => {
    const verbs = new Set();
    world.knex.on('query', ({ sql }) => verbs.add(sql.split(' ')[0]));
    const asOf = new Date(Date.now()).toISOString();
    await portal.see(
      0,
      report({ statusReason: 'Other.', freshness: { live: true, asOf } }),
    );
    expect([...verbs]).toEqual(['select']);
    expect(portal.onChange).not.toHaveBeenCalled();
  });

  it.each([
    ['a stale view', absent({ freshness: { live: false } })],
    ['an unknown status', absent({ status: 'unknown' })],
    [
      'lists that are incomplete',
      report({
        buckets: [],
        dnsRecords: [],
        complete: { buckets: false, dnsRecords: false },
      }),
    ],
    [
      'details that cannot be resolved',
      report({
        buckets: [
          bucket('wiki-aaaaaaaa', {
            guard: 'unknown',
            endpoint: undefined,
            store: 's3',
          }),
        ],
        state: { backend: 's3' },
      }),
    ],
    [
      'a bucket that is only declared',
      report({
        buckets: [
          bucket('wiki-aaaaaaaa'),
          bucket('wiki-bbbbbbbb', { composed: false }),
        ],
      }),
    ],
  ])('takes %s for no change', async (_, unclear) => {
    await portal.see(600, unclear, unclear);
    expect(portal.leftovers()).toEqual([]);
    await portal.see(600, report());
    expect(await portal.events()).toEqual(['first-seen']);
  });

  it('does not take a cluster dropped from config for deleted apps', async () => {
    world.clusters = [];
    await portal.see(400 * DAY, absent());
    expect([await portal.events(), portal.leftovers()]).toEqual([
      ['first-seen'],
      [],
    ]);
  });

  it('ignores a replica whose view is older than the last record', async () => {
    const asOf = ago => ({
      live: true,
      asOf: new Date(Date.now() - ago).toISOString(),
    });
    await portal.see(0, absent({ freshness: asOf(0) }));
    await portal.see(30, report({ freshness: asOf(20_000) }));
    expect(portal.leftovers()).toHaveLength(2);
  });

  it('stores any text that a cluster can hold', async () => {
    const name = "a\0'; --\ud800";
    const statusReason = `\0${'long '.repeat(5000)}`;
    await portal.see(
      30,
      report({ status: 'failing', statusReason, buckets: [bucket(name)] }),
      absent(),
    );
    expect(portal.leftovers()).toContain(name);
    const lengths = (await portal.history.timeline(wiki)).map(
      event => event.text.length,
    );
    expect(Math.max(...lengths)).toBe(1000);
  });

  it('records the other apps when one cannot be assessed', async () => {
    const broken = { cluster: 'talos', namespace: 'broken' };
    world.set({}, broken);
    await portal.see(30, report({ status: 'paused' }));
    expect(await portal.events()).toEqual(['first-seen', 'status-changed']);
    expect(portal.logger.warn).toHaveBeenCalledWith(
      expect.stringContaining('talos/broken'),
    );
  });

  describe('a changed suffix', () => {
    it.each([
      ['at once', [withBuckets('wiki-bbbbbbbb')]],
      [
        'after a time without a bucket',
        [withBuckets(), withBuckets('wiki-bbbbbbbb')],
      ],
      ['by creating the app anew', [absent(), withBuckets('wiki-bbbbbbbb')]],
      ['twice', [withBuckets('wiki-oops'), withBuckets('wiki-bbbbbbbb')]],
      [
        'again after it was restored',
        [withBuckets('wiki-bbbbbbbb'), report(), withBuckets('wiki-bbbbbbbb')],
      ],
      ['by dropping it', [withBuckets('wiki')]],
    ])(
      'is a finding when changed %s, until it is restored',
      async (_, reports) => {
        await portal.see(30, ...reports);
        expect(await portal.events()).toContain('suffix-changed');
        expect(portal.history.findings(wiki)[0]).toMatchObject({
          code: 'bucket-suffix-changed',
          title: `Bucket wiki-aaaaaaaa was replaced by ${reports.at(-1).buckets[0].name}`,
        });
        await portal.see(30, report());
        expect(portal.codes()).toEqual([]);
        expect(portal.leftovers()).not.toContain('wiki-aaaaaaaa');
      },
    );

    it('clears when the old bucket is dismissed', async () => {
      await portal.see(30, withBuckets('wiki-bbbbbbbb'));
      await portal.history.dismiss(portal.history.leftovers()[0].id);
      expect(portal.codes()).toEqual([]);
    });

    it.each([
      ['another name', bucket('media-bbbbbbbb')],
      [
        'another store',
        bucket('wiki-bbbbbbbb', { store: 'backblaze', endpoint: undefined }),
      ],
    ])('is not claimed for a bucket with %s', async (_, other) => {
      await portal.see(30, report({ buckets: [other] }));
      expect([portal.codes(), portal.leftovers()]).toEqual([
        [],
        ['wiki-aaaaaaaa'],
      ]);
    });
  });

  describe('a moved state', () => {
    const moved = (rest = {}) =>
      report({ state: state('other/state.tfstate'), ...rest });

    it('is a finding until it moves back to where it first was', async () => {
      await portal.see(
        30,
        report({ state: state('between') }),
        moved({ status: 'failing' }),
      );
      expect(portal.history.findings(wiki)).toMatchObject([
        {
          code: 'state-moved',
          severity: 'error',
          detail: expect.stringMatching(
            /states\/wiki\/state.tfstate.*states\/other\/state.tfstate/,
          ),
        },
      ]);
      await portal.see(30, report());
      expect(portal.codes()).toEqual([]);
    });

    it('clears after a week, but not while the app fails', async () => {
      await portal.see(6 * DAY, moved(), moved(), moved({ status: 'failing' }));
      expect(portal.codes()).toEqual(['state-moved']);
      await portal.see(30, moved());
      expect(portal.codes()).toEqual([]);
    });

    it('is noticed when the workspace is created anew over its leftovers', async () => {
      await portal.see(30, absent(), moved());
      expect(portal.codes()).toEqual(['state-moved']);
    });

    it('is not claimed for a new app in the namespace of a retired one', async () => {
      await portal.see(30, absent());
      for (const { id } of portal.history.leftovers())
        await portal.history.dismiss(id);
      await portal.see(30, moved());
      expect(portal.codes()).toEqual([]);
    });

    it('is not claimed for another spelling of the endpoint', async () => {
      const at = endpoint => report({ state: { ...report().state, endpoint } });
      await portal.see(30, at('s3.test'), at('https://S3.test/'));
      expect(await portal.events()).toEqual(['first-seen']);
    });
  });

  describe('retention', () => {
    it('keeps the newest events of an app', async () => {
      world.settings.maxEventsPerApp = 2;
      portal = await world.start();
      await portal.see(
        30,
        ...['paused', 'failing', 'ready'].map(status => report({ status })),
      );
      expect(
        await world.knex('history_events').orderBy('id').pluck('text'),
      ).toEqual([
        expect.stringContaining('to failing'),
        expect.stringContaining('to ready'),
      ]);
    });

    it('forgets old events, apps long gone and dropped clusters, but no leftover', async () => {
      const [retired, left, far] = [
        'talos/retired',
        'talos/left',
        'arn:aws:eks/far/app',
      ];
      world.clusters.push('arn:aws:eks/far');
      world.reports.set(retired, report({ buckets: [], dnsRecords: [] }));
      world.reports.set(
        left,
        report({ buckets: [bucket('kept')], dnsRecords: [] }),
      );
      world.reports.set(far, report());
      await portal.record();
      world.reports.clear();
      world.clusters.pop();
      const apps = () => world.knex('history_apps').orderBy('app').pluck('app');

      await portal.see(182 * DAY, report(), report());
      expect(await apps()).toEqual([far, left, retired, 'talos/wiki']);
      await portal.see(184 * DAY, report());
      expect(await apps()).toEqual([left, 'talos/wiki']);
      expect(await world.knex('history_events')).toEqual([]);
      expect(portal.leftovers()).toEqual(['kept']);
    });
  });
}
