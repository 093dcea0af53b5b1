import { mockServices } from '@backstage/backend-test-utils';
import { ConfigReader } from '@backstage/config';
import { createHistory } from '../createHistory';
import { appKey, appOf } from '../stored';
import { absent } from './reports';

export const wiki = { cluster: 'talos', namespace: 'wiki' };

/** Simulated clusters, catalog, probes and inbox around a real database. */
export class World {
  reports = new Map();
  clusters = ['talos'];
  entityRefs = app => [`component:default/${app.namespace}`];
  /** By name. What has none is not covered by a probe. */
  answers = new Map();
  sent = [];
  send = async notification => void this.sent.push(notification);

  constructor(
    readonly knex,
    readonly settings = {},
  ) {}

  set(report, app = wiki) {
    this.reports.set(appKey(app), report);
  }

  remove(app = wiki) {
    this.reports.delete(appKey(app));
  }

  /** A replica. Without a scheduler, its tasks run when the test says so. */
  async start({ scheduler, knex = this.knex, onAssess = () => {} } = {}) {
    const tasks = {};
    const onChange = jest.fn();
    const logger = mockServices.logger.mock();
    const answer = ({ name }) =>
      this.answers.get(name) ?? { state: 'unconfigured' };
    const probes = {
      bucket: answer,
      dnsRecord: answer,
      renew: jest.fn(async () => false),
    };
    const history = await createHistory({
      config: new ConfigReader({ tofuWorkspace: { history: this.settings } }),
      logger,
      database: { getClient: async () => knex },
      scheduler: scheduler ?? {
        scheduleTask: async ({ scope, fn }) => {
          tasks[scope] = () => fn(new AbortController().signal);
        },
      },
      notifications: { send: notification => this.send(notification) },
      probes,
      present: {
        apps: () => [...this.reports.keys()].map(appOf),
        assess: app => {
          onAssess(app);
          return this.clusters.includes(app.cluster)
            ? (this.reports.get(appKey(app)) ?? absent())
            : undefined;
        },
        entityRefs: app => this.entityRefs(app),
      },
      onChange,
    });
    return {
      history,
      onChange,
      logger,
      probes,
      record: tasks.global,
      refresh: tasks.local,
      /** Lets time pass, then records each report in turn, that far apart. */
      see: async (seconds, ...reports) => {
        for (const report of reports) {
          jest.spyOn(Date, 'now').mockReturnValue(Date.now() + seconds * 1000);
          this.set(report);
          await tasks.global();
        }
      },
      /** Oldest first. */
      events: async (app = wiki) =>
        (await history.timeline(app)).map(event => event.type).reverse(),
      leftovers: () =>
        history
          .leftovers()
          .map(leftover => leftover.name)
          .sort(),
      codes: () => history.findings(wiki).map(finding => finding.code),
    };
  }
}
