import { freePort, installCrds, kinds, minimalCrd, ref } from 'sandbox';
import { answer } from './__testUtils__/Relay';
import { startPortal } from './__testUtils__/startPortal';
import {
  define,
  NAMESPACES,
  object,
  schedule,
  SCHEDULES,
} from './__testUtils__/testKinds';
import { type Rig, type Source, useTestbed } from './__testUtils__/useTestbed';

const bed = useTestbed(() => startPortal());
const SOURCES: Source[] = ['proxy', 'direct'];

/** One mirror for each source, so that both meet the same fault of the one server. */
async function bothSources(options?: Parameters<typeof bed.rig>[1]) {
  const rigs = await Promise.all(SOURCES.map(each => bed.rig(each, options)));
  const each = (step: (rig: Rig) => unknown) => Promise.all(rigs.map(step));
  await each(rig => rig.isLive());
  return each;
}

/** Each source meets the fault with an app of its own, which has Schedules `a` and `b`. */
function forEachSource(
  options: Parameters<typeof bed.rig>[1],
  scenario: (rig: Rig, app: string) => Promise<void>,
) {
  return Promise.all(
    SOURCES.map(async source => {
      const app = await bed.app('a', 'b');
      const rig = await bed.rig(source, options);
      await rig.isLive();
      await scenario(rig, app);
    }),
  );
}

function expectLastDataWithAge(rig: Rig, app: string, message: RegExp) {
  const { state, asOf } = rig.status();
  expect(state).not.toBe('live');
  expect(rig.status().message).toMatch(message);
  expect(Date.parse(asOf!)).toBeLessThanOrEqual(Date.now());
  expect(rig.values(app)).toEqual(['a=one', 'b=one']);
}

const setRules = (rules: object[]) =>
  bed.cp.admin.request(
    'PATCH',
    '/apis/rbac.authorization.k8s.io/v1/clusterroles/tofu-workspace-reader',
    { rules },
    'application/merge-patch+json',
  );

describe('through both sources', () => {
  it('outlasts a restart of the API server, and nothing looks deleted', async () => {
    const app = await bed.app('a', 'b');
    const each = await bothSources();

    await bed.cp.killApiServer();
    await each(async rig => {
      await rig.until('outage', () => rig.summary()?.state === 'unreachable');
      expectLastDataWithAge(rig, app, /connection|Kubernetes plugin answered/);
    });
    await bed.cp.startApiServer();
    await bed.cp.admin.apply(schedule(`${app}/a`, 'two'));

    await each(async rig => {
      await rig.shows(app, ['a=two', 'b=one']);
      expect(rig.states()).not.toContain('not-installed');
      expect(rig.changes.filter(({ after }) => !after)).toEqual([]);
    });
  });

  it('lists again after a cut in mid-line and a 410, and finds what was deleted in the gap', () =>
    forEachSource({ timings: { graceMs: 3000 } }, async (rig, app) => {
      const expired = { kind: 'Status', code: 410, reason: 'Expired' };
      let release;
      const held = new Promise<void>(resolve => (release = resolve));
      await rig.until('a watch', () => rig.relay.openWatches('schedules')[0]);
      rig.relay.intercept = exchange => {
        if (!exchange.path.endsWith('/schedules')) return false;
        return exchange.watch
          ? answer(exchange, 200, { type: 'ERROR', object: expired })
          : held;
      };
      for (const watch of rig.relay.openWatches('schedules')) {
        watch.frozen = true;
        watch.response.write('{"type":"MODI', () => watch.response.destroy());
      }
      await bed.cp.admin.delete(ref(kinds.schedule, 'b', app));

      await rig.until('410', () => rig.status().message?.includes('410'));
      expectLastDataWithAge(rig, app, /being read again/);
      rig.relay.intercept = undefined;
      release();

      await rig.shows(app, ['a=one']);
      expect(rig.changes).toContainEqual({
        kindId: SCHEDULES.id,
        before: expect.objectContaining({ namespace: app, name: 'b' }),
      });
    }));

  it('keeps the last data while throttled, and resumes without a list', () =>
    forEachSource({}, async (rig, app) => {
      rig.relay.intercept = exchange =>
        answer(exchange, 429, 'Too many requests', { 'Retry-After': '1' });
      await rig.reaches('stale');
      await bed.cp.admin.apply(schedule(`${app}/a`, 'two'));
      expectLastDataWithAge(rig, app, /throttled/);

      rig.relay.intercept = undefined;
      await rig.shows(app, ['a=two', 'b=one']);
      expect(rig.status().message).toBeUndefined();
      expect(rig.relay.lists('schedules')).toHaveLength(1);
    }));

  it('notices a watch that stays open and silent, although the cluster answers', () =>
    forEachSource({ timings: { graceMs: 3000 } }, async (rig, app) => {
      rig.relay.intercept = ({ watch, path }) =>
        watch && path.endsWith('/schedules');
      rig.relay.openWatches('schedules').forEach(each => (each.frozen = true));
      await bed.cp.admin.apply(schedule(`${app}/a`, 'two'));

      const { asOf } = await rig.reaches('stale');
      expectLastDataWithAge(rig, app, /stopped answering/);
      // Its age counts from the last sign of this watch, not from the last heartbeat.
      expect(asOf! < rig.status(NAMESPACES).asOf!).toBe(true);

      rig.relay.intercept = undefined;
      await rig.shows(app, ['a=two', 'b=one']);
    }));

  it('names the rule to add when one kind is forbidden, and reads the others', async () => {
    const app = await bed.app('a', 'b');
    const each = await bothSources();
    const { rules }: any = await bed.cp.admin.request(
      'GET',
      '/apis/rbac.authorization.k8s.io/v1/clusterroles/tofu-workspace-reader',
    );

    await setRules(rules.filter(rule => rule.apiGroups[0] !== 'k8up.io'));
    try {
      await each(async rig => {
        const { message } = await rig.reaches('forbidden');
        expect(message).toContain(
          '{ apiGroups: ["k8up.io"], resources: ["schedules"], verbs: ["get", "list", "watch"] }',
        );
        expectLastDataWithAge(rig, app, /may not read schedules.k8up.io/);
        expect(rig.status(NAMESPACES).state).toBe('live');
        expect(rig.summary()?.state).toBe('degraded');
      });
      await bed.cp.admin.delete(ref(kinds.schedule, 'b', app));
    } finally {
      await setRules(rules);
    }

    await each(rig => rig.shows(app, ['a=one']));
  });

  it('works without a CRD, and follows its installation and its removal', async () => {
    const app = await bed.app('a');
    const routes = define(kinds.httpRoute);
    const crd = minimalCrd(kinds.httpRoute);
    const crdPath = `/apis/${crd.apiVersion}/customresourcedefinitions/${routes.id}`;
    const each = await bothSources({ kinds: [SCHEDULES, routes] });

    await bed.cp.admin.request('DELETE', crdPath);
    await each(async rig => {
      await rig.reaches('not-installed', routes);
      await rig.shows(app, ['a=one']);
      expect(rig.states(routes).slice(-2)).toEqual(['stale', 'not-installed']);
    });

    await installCrds(bed.cp.admin, [crd]);
    await bed.cp.admin.apply(
      object(kinds.httpRoute, `${app}/web`, { value: 'one' }),
    );
    await each(rig => rig.shows(app, ['web=one'], routes));
  });

  it('reports a revoked token, and takes up its successor', async () => {
    const app = await bed.app('a', 'b');
    const account = 'tofu-workspace-reader';
    const each = await bothSources();

    await bed.cp.admin.request(
      'DELETE',
      `/api/v1/namespaces/backstage/serviceaccounts/${account}`,
    );
    await each(async rig => {
      await rig.until('401', () => rig.summary()?.state === 'unreachable');
      expectLastDataWithAge(rig, app, /rejects the portal's credentials/);
    });
    await bed.cp.admin.apply(schedule(`${app}/a`, 'two'));
    bed.cp.readerToken = await bed.cp.serviceAccountToken(account);

    await each(async rig => {
      bed.register(rig.source, rig.cluster, rig.relay.url);
      await rig.shows(app, ['a=two', 'b=one']);
      expect(rig.states()).toEqual(['syncing', 'live', 'stale', 'live']);
    });
  });

  it('notices that etcd was restored, even if no request ever failed', async () => {
    const app = await bed.app('a', 'b');
    const snapshot = await bed.cp.snapshot();
    await bed.cp.admin.delete(ref(kinds.schedule, 'b', app));
    for (let value = 1; value <= 60; value++) {
      await bed.cp.admin.apply(schedule(`${app}/c`, String(value)));
    }
    const each = await bothSources({ timings: { graceMs: 200_000 } });
    await each(rig => rig.shows(app, ['a=one', 'c=60']));

    // As a load balancer might, the relay holds every request until the server is back.
    let release;
    const held = new Promise<void>(resolve => (release = resolve));
    await each(rig => {
      let beatIsHeld = false;
      rig.relay.intercept = ({ watch }) => {
        beatIsHeld ||= !watch;
        return held;
      };
      rig.relay.openWatches().forEach(watch => (watch.frozen = true));
      return rig.until('a held heartbeat', () => beatIsHeld);
    });
    await bed.cp.restore(snapshot);
    release();

    await each(async rig => {
      await rig.shows(app, ['a=one', 'b=one']);
      expect(rig.historyOf().find(({ state }) => state === 'stale')).toEqual(
        expect.objectContaining({
          message: expect.stringContaining('went back in time'),
          asOf: expect.any(String),
        }),
      );
    });
  });

  it('reads one cluster while another refuses connections and a third hangs', async () => {
    const app = await bed.app('a');
    const hanging = await bed.relay();
    hanging.intercept = () => true;
    const nowhere = `http://127.0.0.1:${await freePort()}`;

    await Promise.all(
      SOURCES.map(async source => {
        const rig = await bed.rig(source, {
          timings: { graceMs: 200_000 },
          clusters: [
            bed.register(source, 'dead', nowhere),
            bed.register(source, 'hanging', hanging.url),
          ],
        });
        await rig.shows(app, ['a=one']);
        await rig.until('a verdict', () => rig.summary('dead')?.message);
        expect(rig.summary('hanging')?.state).toBe('syncing');
        expect(rig.summary('dead')).toMatchObject({
          state: 'unreachable',
          message: expect.stringContaining('ECONNREFUSED'),
          kinds: [
            { state: 'stale', asOf: undefined },
            { state: 'stale', asOf: undefined },
          ],
        });
      }),
    );
  });

  it('is not live while an object cannot be read, and names it only in the log', async () => {
    const app = await bed.app('a', 'b');
    const each = await bothSources();

    await bed.cp.admin.apply(schedule(`${app}/a`, 42));
    await each(async rig => {
      const { message } = await rig.reaches('stale');
      expectLastDataWithAge(rig, app, /could not be read/);
      expect(message).not.toContain(app);
      expect(rig.logger.error.mock.calls[0][0]).toContain(`${app}/a`);
    });

    await bed.cp.admin.apply(schedule(`${app}/a`, 'two'));
    await each(rig => rig.shows(app, ['a=two', 'b=one']));
  });

  it('lists again after a line that is no event, since it may have held a change', () =>
    forEachSource({}, async (rig, app) => {
      await rig.until('a watch', () => rig.relay.openWatches('schedules')[0]);
      const [watch] = rig.relay.openWatches('schedules');
      watch.frozen = true;
      await bed.cp.admin.apply(schedule(`${app}/a`, 'two'));
      watch.response.write('{"type":"MODIFIED","object":{}}\n');

      await rig.shows(app, ['a=two', 'b=one']);
      expect(rig.states()).toEqual(['syncing', 'live', 'stale', 'live']);
      expect(rig.relay.lists('schedules')).toHaveLength(2);
    }));

  it('has one watch for each kind after ten disconnects', () =>
    forEachSource({ timings: { watchMs: 100_000 } }, async (rig, app) => {
      let cuts = 0;
      await rig.until('a watch', () => rig.relay.openWatches('schedules')[0]);
      rig.relay.intercept = ({ path, response }) =>
        path.endsWith('/schedules') && ++cuts < 10 && !!response.destroy();
      // Ended, since the proxy turns a cut after the headers into silence.
      const [watch] = rig.relay.openWatches('schedules');
      watch.frozen = true;
      watch.response.end();

      await rig.until('ten disconnects', () => cuts >= 10);
      await bed.cp.admin.apply(schedule(`${app}/a`, 'two'));
      await rig.shows(app, ['a=two', 'b=one']);
      await rig.until('the long watch', () => cuts === 11);
      expect(rig.relay.openWatches('schedules')).toHaveLength(1);
      expect(rig.relay.openWatches('namespaces')).toHaveLength(1);
      expect(rig.relay.lists('schedules')).toHaveLength(1);
    }));
});
