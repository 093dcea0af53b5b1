import { DefaultSchedulerService } from '@backstage/backend-defaults/scheduler';
import { mockServices } from '@backstage/backend-test-utils';
import { metricsServiceMock } from '@backstage/backend-test-utils/alpha';
import createKnex from 'knex';
import { startPostgres, waitFor } from 'sandbox';
import { leftoverCases } from './__testUtils__/leftoverCases';
import { notificationCases } from './__testUtils__/notificationCases';
import { report } from './__testUtils__/reports';
import { storageCases } from './__testUtils__/storageCases';
import { timelineCases } from './__testUtils__/timelineCases';
import { World } from './__testUtils__/World';

jest.setTimeout(180_000);

let postgres;
let schemas = 0;
const cleanUps = [];

beforeAll(async () => (postgres = await startPostgres()));
afterAll(() => postgres?.stop());
afterEach(async () => {
  jest.restoreAllMocks();
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

function connect(config) {
  const knex = createKnex(config);
  cleanUps.push(() => knex.destroy());
  return knex;
}

const connectToPostgres = () =>
  connect({
    client: 'pg',
    connection: { ...postgres.connection },
    searchPath: [`s${schemas}`],
  });

const databases = {
  SQLite: async () =>
    connect({
      client: 'better-sqlite3',
      connection: ':memory:',
      useNullAsDefault: true,
    }),
  PostgreSQL: async () => {
    schemas += 1;
    const knex = connectToPostgres();
    await knex.schema.createSchema(`s${schemas}`);
    return knex;
  },
};

describe.each(Object.keys(databases))('history on %s', name => {
  const newWorld = async () => new World(await databases[name]());
  describe('timeline', () => {
    timelineCases(newWorld);
  });
  describe('leftovers', () => {
    leftoverCases(newWorld);
  });
  describe('notifications', () => {
    notificationCases(newWorld);
  });
  describe('storage', () => {
    storageCases(newWorld);
  });
});

it('names a bad setting', async () => {
  const world = new World(undefined, { intervalSeconds: 0 });
  await expect(world.start()).rejects.toThrow(
    'tofuWorkspace.history.intervalSeconds',
  );
});

describe("two replicas on one PostgreSQL, with Backstage's scheduler", () => {
  async function startReplica(world) {
    const knex = connectToPostgres();
    const hooks = [];
    const stop = () => Promise.all(hooks.splice(0).map(hook => hook()));
    cleanUps.push(stop);
    const scheduler = DefaultSchedulerService.create({
      database: { getClient: async () => knex },
      logger: mockServices.logger.mock(),
      metrics: metricsServiceMock.mock(),
      rootLifecycle: mockServices.rootLifecycle.mock({
        addShutdownHook: hook => hooks.push(hook),
      }),
      httpRouter: mockServices.httpRouter.mock(),
      pluginMetadata: { getId: () => 'tofu-workspace' },
    });
    const onAssess = jest.fn();
    return {
      ...(await world.start({ scheduler, knex, onAssess })),
      onAssess,
      stop,
    };
  }

  it('record and notify once, and either carries on alone', async () => {
    const world = new World(await databases.PostgreSQL(), {
      intervalSeconds: 1,
      graceSeconds: 1,
    });
    world.set(report());
    const replicas = [await startReplica(world), await startReplica(world)];
    await waitFor(
      'the first record',
      async () => (await replicas[0].events()).length,
    );
    world.set(report({ status: 'failing' }));
    await waitFor('the notification', () => world.sent.length);

    // Stop the one that recorded last, so that the other has to take over.
    const lastCall = ({ onAssess }) =>
      onAssess.mock.invocationCallOrder.at(-1) ?? 0;
    const [survivor, last] = replicas.sort((a, b) => lastCall(a) - lastCall(b));
    await last.stop();
    survivor.onAssess.mockClear();
    await waitFor(
      'two more passes',
      () => survivor.onAssess.mock.calls.length >= 2,
    );
    expect(world.sent).toHaveLength(1);

    const both = [survivor, await startReplica(world)];
    const listed = count => () =>
      both.every(each => each.leftovers().length === count);
    world.remove();
    await waitFor('the leftovers', listed(2));
    await survivor.history.dismiss(survivor.history.leftovers()[0].id);
    await waitFor('the dismissal', listed(1));
    expect(await survivor.events()).toEqual([
      'first-seen',
      'status-changed',
      'status-changed',
      'resource-removed',
      'resource-removed',
    ]);
  });
});
