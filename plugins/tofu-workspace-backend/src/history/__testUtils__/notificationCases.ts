/* eslint-disable jest/no-export -- One test file runs these cases on each database. */
import { bucket, report } from './reports';

const failing = report({ status: 'failing' });
const progressing = report({ status: 'progressing' });
const unguarded = phase =>
  report({
    buckets: [bucket('wiki-aaaaaaaa', { guard: 'off' })],
    decommission: { phase },
  });

export function notificationCases(newWorld) {
  let world;
  let portal;
  const titles = () => world.sent.map(({ payload }) => payload.title);
  beforeEach(async () => {
    world = await newWorld();
    portal = await world.start();
  });

  it.each([
    ['is failing', failing],
    ['is stuck in deletion', report({ status: 'stuck' })],
    ['has lost the guard on its backup buckets', unguarded('active')],
  ])('says once that an app %s, whatever restarts', async (title, problem) => {
    await portal.see(299, report(), problem, problem);
    expect(world.sent).toEqual([]);
    portal = await world.start();
    await portal.see(1, problem);
    expect(world.sent).toMatchObject([
      {
        recipients: { type: 'entity', entityRef: ['component:default/wiki'] },
        payload: {
          title: `wiki in talos ${title}`,
          link: '/catalog/default/component/wiki',
        },
      },
    ]);
    portal = await world.start();
    await portal.see(
      600,
      report({ freshness: { live: false } }),
      problem,
      problem,
    );
    expect(world.sent).toHaveLength(1);
  });

  it.each([
    ['blips', [report(), failing, report(), failing, report()]],
    ['an app that failed before the installation', [failing, failing, failing]],
    [
      'a decommission',
      [report(), unguarded('prepared'), unguarded('prepared')],
    ],
    [
      'an app that never had a guard',
      [report({ buckets: [] }), unguarded('active'), unguarded('active')],
    ],
    [
      'a failure seen only on a stale view',
      [report(), failing, { ...failing, freshness: { live: false } }],
    ],
  ])('says nothing about %s', async (_, reports) => {
    await portal.see(600, ...reports);
    expect(world.sent).toEqual([]);
  });

  it('tells about a new app that fails from the start', async () => {
    await portal.see(0, report());
    world.set(failing, { cluster: 'talos', namespace: 'new' });
    await portal.see(600, report(), report());
    expect(titles()).toEqual(['new in talos is failing']);
  });

  it('tells about a cancelled decommission that leaves the guard off', async () => {
    await portal.see(
      600,
      report(),
      unguarded('prepared'),
      unguarded('active'),
      unguarded('active'),
    );
    expect(titles()).toEqual([expect.stringContaining('lost the guard')]);
  });

  it('tells again only after a real recovery', async () => {
    await portal.see(600, report(), failing, failing);
    await portal.see(
      600,
      progressing,
      progressing,
      failing,
      failing,
      report(),
      failing,
      failing,
    );
    expect(world.sent).toHaveLength(1);
    await portal.see(600, report(), report(), failing, failing);
    expect(new Set(world.sent.map(({ payload }) => payload.scope)).size).toBe(
      2,
    );
  });

  it('waits for the catalog, and links to no entity among several', async () => {
    world.entityRefs = () => undefined;
    await portal.see(600, report(), failing, failing);
    world.entityRefs = () => ['component:default/a', 'component:default/b'];
    await portal.see(1, failing);
    expect(world.sent.map(({ payload }) => payload.link)).toEqual([undefined]);
  });

  it('tries again later when sending fails', async () => {
    const send = jest
      .spyOn(world, 'send')
      .mockRejectedValueOnce(new Error('down'));
    await portal.see(600, report(), failing, failing);
    await portal.see(30, failing);
    expect(send).toHaveBeenCalledTimes(1);
    await portal.see(600, failing, failing);
    expect(world.sent).toHaveLength(1);
  });

  it('can be turned off', async () => {
    world.settings.notifications = false;
    portal = await world.start();
    await portal.see(600, report(), failing, failing);
    expect(world.sent).toEqual([]);
  });

  it('sends one, and records once, when two replicas run at the same moment', async () => {
    const other = await world.start();
    const together = () =>
      Promise.allSettled([portal.record(), other.record()]);
    await portal.see(0, report());
    world.set(failing);
    await together();
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 600_000);
    await together();
    expect(world.sent).toHaveLength(1);
    expect(await portal.events()).toEqual(['first-seen', 'status-changed']);
  });
}
