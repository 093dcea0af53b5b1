/* eslint-disable jest/no-export -- One test file runs these cases on each database. */
import { absent, bucket, HETZNER, record, report } from './reports';
import { wiki } from './World';

const BOTH = ['wiki-aaaaaaaa', 'wiki.int.test'];
const iso = (seconds = 0) =>
  new Date(Date.now() + seconds * 1000).toISOString();

export function leftoverCases(newWorld) {
  let world;
  let portal;
  beforeEach(async () => {
    world = await newWorld();
    portal = await world.start();
    await portal.see(0, report());
  });

  it('lists what an app that is gone had, across a restart', async () => {
    world.remove();
    await portal.record();
    expect(portal.onChange.mock.calls).toEqual([[[wiki]]]);
    const listed = portal.history.leftovers();
    expect(listed).toContainEqual({
      ...wiki,
      id: expect.any(String),
      type: 'bucket',
      name: 'wiki-aaaaaaaa',
      since: iso(),
    });
    await portal.record();
    expect(portal.history.leftovers()).toBe(listed);
    expect((await world.start()).leftovers()).toEqual(BOTH);
  });

  it.each([
    { endpoint: undefined, store: 's3' },
    { endpoint: 'nbg1.your-objectstorage.com' },
  ])(
    'probes with the endpoint of the deleted Schedule, not %j',
    async later => {
      const buckets = [bucket('wiki-aaaaaaaa', { declared: false, ...later })];
      world.answers.set('wiki-aaaaaaaa', { state: 'pending' });
      await portal.see(30, report({ status: 'deleting', buckets }), absent());
      expect(portal.probes.renew).toHaveBeenLastCalledWith(
        {
          buckets: [expect.objectContaining({ endpoint: HETZNER })],
          dnsRecords: [],
        },
        'viewed',
      );
    },
  );

  it('drops one only for a probe that found it gone after it was left', async () => {
    await portal.see(30, absent());
    for (const answer of [
      { state: 'missing', at: iso(-1) },
      { state: 'failed', at: iso(1) },
      { state: 'found', at: iso(5), empty: true },
      { state: 'missing', at: iso(4) },
    ]) {
      world.answers.set('wiki-aaaaaaaa', answer);
      await portal.record();
      expect(portal.leftovers()).toEqual(BOTH);
    }
    expect(
      portal.history
        .leftovers()
        .map(each => each.confirmedAt)
        .sort(),
    ).toEqual([iso(5), undefined]);
    BOTH.forEach(name =>
      world.answers.set(name, { state: 'missing', at: iso(6) }),
    );
    await portal.record();
    expect(portal.leftovers()).toEqual([]);
  });

  it("does not take NetBird's word on a record that a module made elsewhere", async () => {
    const dnsRecords = [
      record('cdn.test', { zoneId: undefined, output: 'hosts' }),
    ];
    world.answers.set('cdn.test', { state: 'missing', at: iso(600) });
    await portal.see(30, report({ dnsRecords }), absent());
    expect(portal.leftovers()).toContain('cdn.test');
  });

  it('never lists what another workspace manages', async () => {
    world.set(report({ dnsRecords: [] }), {
      cluster: 'talos',
      namespace: 'renamed',
    });
    await portal.see(30, absent());
    expect(portal.leftovers()).toEqual(['wiki.int.test']);
  });

  it('lists the bucket that stays at the old store when a Schedule moves', async () => {
    const buckets = [bucket('wiki-aaaaaaaa', { endpoint: 'minio.test' })];
    await portal.see(30, report({ buckets }));
    expect(portal.leftovers()).toEqual(['wiki-aaaaaaaa']);
  });

  it('tells apart two buckets of one name', async () => {
    const second = bucket('wiki-aaaaaaaa', {
      store: 'backblaze',
      endpoint: undefined,
    });
    await portal.see(
      30,
      report({ buckets: [bucket('wiki-aaaaaaaa'), second] }),
      report(),
    );
    expect(portal.leftovers()).toEqual(['wiki-aaaaaaaa']);
  });

  it('keeps both of two namesakes whose endpoints went with their Schedules', async () => {
    const at = (...endpoints) =>
      report({
        buckets: endpoints.map(endpoint =>
          bucket('wiki-aaaaaaaa', { endpoint, store: 's3' }),
        ),
      });
    await portal.see(
      30,
      at(HETZNER, 's3.test'),
      at(undefined, undefined),
      absent(),
    );
    expect(portal.leftovers()).toEqual(['wiki-aaaaaaaa', ...BOTH]);
  });

  it('lists a record that a failing workspace never got to delete', async () => {
    await portal.see(
      30,
      report({ status: 'failing', dnsRecords: [] }),
      absent(),
    );
    expect(portal.leftovers()).toEqual(BOTH);
  });

  it('lists nothing while a composite waits for its Workspace', async () => {
    await portal.see(30, absent({ status: 'progressing' }));
    expect(portal.leftovers()).toEqual([]);
  });

  it('keeps a dismissed one away on every replica', async () => {
    const other = await world.start();
    await portal.see(30, absent());
    const { id } = portal.history
      .leftovers()
      .find(each => each.type === 'bucket');
    await other.history.dismiss(id);
    expect(other.leftovers()).toEqual(['wiki.int.test']);
    await portal.refresh();
    expect(portal.onChange).toHaveBeenCalledTimes(2);
    await portal.record();
    expect(portal.leftovers()).toEqual(['wiki.int.test']);
    for (const unknown of [id, '', '\0']) {
      await expect(portal.history.dismiss(unknown)).rejects.toMatchObject({
        name: 'NotFoundError',
      });
    }
  });
}
