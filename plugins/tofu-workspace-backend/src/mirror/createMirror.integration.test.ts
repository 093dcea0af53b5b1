import { kinds, ref } from 'sandbox';
import { answer } from './__testUtils__/Relay';
import {
  define,
  NAMESPACES,
  object,
  schedule,
  SCHEDULES,
} from './__testUtils__/testKinds';
import { useTestbed } from './__testUtils__/useTestbed';

const bed = useTestbed();
const MISSING = define({ ...kinds.schedule, apiVersion: 'absent.test/v1' });
const FORBIDDEN = { kind: 'Status', code: 403, message: 'team-b/secret-app' };

describe('listing and watching', () => {
  it('reads a long list in pages, and serves lookups without a request', async () => {
    const backups = define(kinds.backup);
    const app = await bed.app();
    await Promise.all(
      Array.from({ length: 10 }, async (_, writer) => {
        for (let n = 0; n < 26; n++) {
          const path = `${app}/b-${writer}-${n}`;
          await bed.cp.admin.create(object(kinds.backup, path));
        }
      }),
    );
    const rig = await bed.rig('direct', {
      kinds: [backups],
      timings: { watchMs: 600_000, heartbeatMs: 600_000 },
    });
    await rig.until('a watch', () => rig.relay.openWatches().length);
    const requests = rig.relay.exchanges.length;

    for (let viewer = 0; viewer < 50; viewer++) {
      expect(rig.view.lookup(backups.id, app)).toHaveLength(260);
      expect(rig.summary()?.state).toBe('live');
    }
    await bed.cp.admin.delete(ref(kinds.backup, 'b-0-0', app));
    await rig.until('the deletion', () => rig.changes.length === 261);

    expect(rig.relay.lists('backups')).toHaveLength(2);
    expect(rig.relay.exchanges).toHaveLength(requests);
  });

  it('tells the listener only of changes in the fields that are kept', async () => {
    const app = await bed.app('a');
    const rig = await bed.rig('direct');
    await rig.isLive();
    rig.changes.length = 0;

    await bed.cp.admin.setStatus(ref(kinds.schedule, 'a', app), { other: 1 });
    await bed.cp.admin.apply(schedule(`${app}/a`, 'two'));
    await bed.cp.admin.delete(ref(kinds.schedule, 'a', app));
    await rig.shows(app, []);

    expect(rig.changes).toMatchObject([
      { before: { value: 'one' }, after: { value: 'two' } },
      { kindId: 'schedules.k8up.io', before: { value: 'two' } },
    ]);
    expect(rig.changes[1].after).toBeUndefined();
  });

  it('lists again now and then, which mends a lost event and changes nothing else', async () => {
    const app = await bed.app('a', 'b');
    const rig = await bed.rig('direct', {
      timings: { watchMs: 1000, relistMs: 1 },
      // Watches that end on time and carry nothing.
      intercept: ({ watch, response }) =>
        watch && Boolean(setTimeout(() => response.end(), 1000)),
    });
    await rig.isLive();
    rig.changes.length = 0;

    await bed.cp.admin.delete(ref(kinds.schedule, 'b', app));
    await rig.shows(app, ['a=one']);

    expect(rig.changes).toMatchObject([{ before: { name: 'b' } }]);
    expect(rig.states()).toEqual(['syncing', 'live']);
  });

  it('stays live and within its budget while the cluster is idle', async () => {
    const startedAt = Date.now();
    const rig = await bed.rig('direct', {
      kinds: [NAMESPACES, SCHEDULES, MISSING],
      timings: { watchMs: 1000, heartbeatMs: 1000, discoveryMs: 1000 },
    });
    await rig.isLive();
    const { asOf } = rig.status();
    const count = test => rig.relay.exchanges.filter(test).length;
    await rig.until('four rounds', () => count(({ watch }) => watch) > 8);
    const periods = (Date.now() - startedAt) / 1000 + 2;

    expect(rig.states()).toEqual(['syncing', 'live']);
    expect(rig.states(MISSING)).toEqual(['syncing', 'not-installed']);
    expect(rig.status().asOf! > asOf!).toBe(true);
    expect(rig.relay.lists('schedules')).toHaveLength(1);
    // Each period: a heartbeat, a watch for each served kind, two for discovery.
    expect(count(() => true)).toBeLessThanOrEqual(6 + periods * 5);
  });

  it('mends one cut connection without going stale or listing again', async () => {
    const app = await bed.app('a');
    const rig = await bed.rig('direct', { timings: { watchMs: 600_000 } });
    await rig.until('a watch', () => rig.relay.openWatches('schedules')[0]);

    rig.relay.openWatches('schedules')[0].response.destroy();
    await bed.cp.admin.apply(schedule(`${app}/a`, 'two'));
    await rig.shows(app, ['a=two']);

    expect(rig.states()).toEqual(['syncing', 'live']);
    expect(rig.relay.lists('schedules')).toHaveLength(1);
  });

  it('stays forbidden when it may list but not watch, and does not quote the server', async () => {
    let refusals = 0;
    const rig = await bed.rig('direct', {
      kinds: [SCHEDULES],
      intercept: exchange =>
        exchange.watch && ++refusals > 0 && answer(exchange, 403, FORBIDDEN),
    });
    await rig.until('retries', () => refusals > 3);

    expect(rig.states()).toEqual(['syncing', 'live', 'forbidden']);
    expect(JSON.stringify(rig.summary())).not.toContain('secret-app');
  });

  it('leaves no request open when it stops', async () => {
    const rig = await bed.rig('direct', { timings: { watchMs: 600_000 } });
    await rig.until('watches', () => rig.relay.openWatches().length === 2);

    await rig.mirror.stop();

    await rig.until('the end', () => rig.relay.openWatches().length === 0);
    expect(rig.states()).toEqual(['syncing', 'live']);
  });
});

describe('finding a kind', () => {
  it('falls back to the first version that is served', async () => {
    const app = await bed.app('a');
    const rig = await bed.rig('direct', {
      kinds: [{ ...SCHEDULES, versions: ['v2', 'v1', 'v1alpha1'] }],
    });
    await rig.shows(app, ['a=one']);
    expect(rig.relay.lists('schedules')[0].path).toContain('/k8up.io/v1/');
  });

  it('does not take a kind in an unknown version for one that is not installed', async () => {
    const rig = await bed.rig('direct', {
      kinds: [{ ...SCHEDULES, versions: ['v2'] }],
    });
    expect((await rig.reaches('stale')).message).toBe(
      'The cluster serves schedules.k8up.io as v1, but the plugin reads only v2.',
    );
  });

  it.each([
    ['a 404', 404, '404 page not found'],
    ['a sign-in page', 200, '<html>Sign in</html>'],
    ['other JSON', 200, {}],
  ])('does not take %s for "not installed"', async (_name, code, body) => {
    const rig = await bed.rig('direct', {
      intercept: exchange =>
        exchange.path.startsWith('/apis') && answer(exchange, code, body),
    });
    await rig.reaches('stale');

    rig.relay.intercept = undefined;
    await rig.isLive();
    expect(rig.states()).toEqual(['syncing', 'stale', 'live']);
  });

  it.each([
    ['is not ready', { ready: false, goneMs: 0 }],
    ['has only just dropped it', { ready: true, goneMs: 600_000 }],
  ])(
    'keeps a kind that is left out by a server that %s',
    async (_name, { ready, goneMs }) => {
      const app = await bed.app('a');
      const rig = await bed.rig('direct', {
        timings: { goneMs, watchMs: 1000 },
      });
      await rig.isLive();

      let looks = 0;
      rig.relay.intercept = exchange => {
        const { path } = exchange;
        if (path === '/readyz') return answer(exchange, ready ? 200 : 500, '');
        if (path === '/apis') {
          looks += 1;
          return answer(exchange, 200, { groups: [] });
        }
        return path.includes('k8up.io') && answer(exchange, 404, 'not found');
      };
      await rig.until('several looks', () => looks > 2);

      expect(rig.states()).toEqual(['syncing', 'live', 'stale']);
      expect(rig.values(app)).toEqual(['a=one']);
    },
  );
});

describe('readNow', () => {
  const legacy = define(kinds.legacyWorkspace);
  const flux = define(kinds.kustomization);

  /** A mirror that takes itself for live, while its watches carry nothing. */
  async function silentlyBehind() {
    const rig = await bed.rig('direct', {
      kinds: [NAMESPACES, SCHEDULES, legacy, flux, MISSING],
      timings: { watchMs: 600_000 },
      intercept: ({ watch }) => watch,
    });
    await rig.isLive();
    return rig;
  }

  it('shows the namespace as it is now, and leaves the mirror alone', async () => {
    const [app, other] = [await bed.app('a', 'b'), await bed.app('x')];
    const rig = await silentlyBehind();
    const young = await bed.app();
    await bed.cp.admin.apply(schedule(`${app}/a`, 'two'));
    await bed.cp.admin.delete(ref(kinds.schedule, 'b', app));
    await bed.cp.admin.apply(schedule(`${app}/c`));

    const view = await rig.mirror.readNow('direct', app);

    expect(rig.values(app, SCHEDULES, view)).toEqual(['a=two', 'c=one']);
    expect(rig.values(other, SCHEDULES, view)).toEqual(['x=one']);
    expect(
      [...view.all(SCHEDULES.id)].filter(fact => fact.namespace === app),
    ).toHaveLength(2);
    expect(view.status(SCHEDULES.id).state).toBe('live');
    expect(view.status(MISSING.id).state).toBe('not-installed');
    expect(rig.values(app)).toEqual(['a=one', 'b=one']);
    for (const [name, found] of [
      [young, 1],
      ['nowhere', 0],
      ['..', 0],
    ] as const) {
      const now = await rig.mirror.readNow('direct', name);
      expect(now.lookup(NAMESPACES.id, name)).toHaveLength(found);
      expect(now.status(NAMESPACES.id).state).toBe('live');
    }
  });

  it('also reads what the caller looks up outside the namespace', async () => {
    const app = await bed.app();
    const put = (kind, path, spec) =>
      bed.cp.admin.apply(object(kind, path, spec));
    await put(kinds.legacyWorkspace, 'ws', { app, value: 'old' });
    await put(kinds.legacyWorkspace, 'gone', { app, value: 'old' });
    await put(kinds.kustomization, 'default/k', { app: 'new', value: 'on' });
    const rig = await silentlyBehind();
    await put(kinds.legacyWorkspace, 'ws', { app, value: 'new' });
    await bed.cp.admin.delete(ref(kinds.legacyWorkspace, 'gone'));
    await put(kinds.kustomization, 'default/k', { app: 'new', value: 'off' });

    // Only the fresh Workspace leads to the Kustomization.
    const view = await rig.mirror.readNow('direct', app, rehearsal =>
      rehearsal
        .lookup(legacy.id, app)
        .forEach((fact: any) => rehearsal.lookup(flux.id, fact.value)),
    );

    expect(rig.values(app, legacy, view)).toEqual(['ws=new']);
    expect(rig.values('new', flux, view)).toEqual(['k=off']);
  });

  it('marks what it could not read, and keeps the last data for it', async () => {
    const app = await bed.app('a');
    const rig = await silentlyBehind();
    rig.relay.intercept = exchange => {
      const { path, watch } = exchange;
      if (path.endsWith('/schedules')) return answer(exchange, 403, FORBIDDEN);
      if (path.endsWith(app)) return answer(exchange, 404, 'no such route');
      return watch;
    };

    const view = await rig.mirror.readNow('direct', app);

    expect(view.status(SCHEDULES.id).state).toBe('forbidden');
    expect(rig.values(app, SCHEDULES, view)).toEqual(['a=one']);
    expect(view.status(NAMESPACES.id).state).toBe('stale');
    expect(view.lookup(NAMESPACES.id, app)).toHaveLength(1);
    expect(view.status(flux.id).state).toBe('live');
  });

  it('does not trust "not installed" for a kind that has just appeared', async () => {
    const rig = await bed.rig('direct', {
      timings: { discoveryMs: 2_000_000_000 },
      intercept: exchange =>
        exchange.path === '/apis' && answer(exchange, 200, { groups: [] }),
    });
    await rig.reaches('not-installed');
    rig.relay.intercept = undefined;

    const view = await rig.mirror.readNow('direct', 'default');

    expect(view.status(SCHEDULES.id).state).toBe('stale');
  });
});
