import type {
  AuthService,
  DatabaseService,
  DiscoveryService,
  LifecycleService,
  LoggerService,
  PermissionsService,
  RootConfigService,
  SchedulerService,
} from '@backstage/backend-plugin-api';
import type { MetricsService } from '@backstage/backend-plugin-api/alpha';
import { stringifyError } from '@backstage/errors';
import type { CatalogService } from '@backstage/plugin-catalog-node';
import type { NotificationService } from '@backstage/plugin-notifications-node';
import type { SignalsService } from '@backstage/plugin-signals-node';
import { SIGNAL_CHANNEL } from 'backstage-plugin-tofu-workspace-common';
import throttle from 'lodash/throttle';
import { Access } from '../access/Access';
import { createAssessor } from '../assess/createAssessor';
import { readAssessmentSettings } from '../assess/settings';
import { EntityIndex } from '../catalog/EntityIndex';
import { EntityLinks } from '../catalog/EntityLinks';
import {
  readEnvironmentSettings,
  readPermissionSettings,
} from '../config/settings';
import { Fleet } from '../fleet/Fleet';
import { Holdings } from '../fleet/Holdings';
import { Reporter } from '../fleet/Reporter';
import { createHistory } from '../history/createHistory';
import { createMirror } from '../mirror/createMirror';
import { Overview } from '../overview/Overview';
import { createProbes } from '../probes/createProbes';
import { AuthorizedService, type ServiceFor } from './AuthorizedService';
import { Environments } from './Environments';
import { registerMetrics } from './registerMetrics';
import { Reports } from './Reports';

interface Dependencies {
  auth: AuthService;
  catalog: CatalogService;
  config: RootConfigService;
  database: DatabaseService;
  discovery: DiscoveryService;
  lifecycle: LifecycleService;
  logger: LoggerService;
  metrics: MetricsService;
  notifications: NotificationService;
  permissions: PermissionsService;
  scheduler: SchedulerService;
  signals: SignalsService;
}

/** Each signal makes every open screen fetch again. */
const SIGNAL_INTERVAL_MS = 250;

/** Wires the read path, from the mirror to the authorised service. */
export async function startService(deps: Dependencies): Promise<ServiceFor> {
  const { config, logger, lifecycle } = deps;
  const { cacheSeconds, requireNamespaceAnnotation } =
    readPermissionSettings(config);

  // The first read of a cluster loads this, also through the Kubernetes plugin's
  // proxy. That blocks for half a second, which is harmless only before start-up ends.
  await import('@kubernetes/client-node').catch(() => {});

  const assessor = await createAssessor(readAssessmentSettings(config));
  const mirror = createMirror({ ...deps, kinds: assessor.kinds });
  const probes = createProbes(deps);
  const index = new EntityIndex(deps);
  const sources = { assessor, mirror, probes, index };
  const links = new EntityLinks({ ...sources, requireNamespaceAnnotation });
  const holdings = new Holdings(mirror, assessor);
  const reporter = new Reporter({ ...sources, holdings, links });
  const environments = new Environments(readEnvironmentSettings(config), () =>
    mirror.views().map(view => view.cluster),
  );
  const fleet = new Fleet({ ...sources, links, holdings, reporter, logger });

  const history = await createHistory({
    ...deps,
    probes,
    present: {
      apps: () => fleet.apps(),
      assess: app => mirror.view(app.cluster) && reporter.read(app).assessment,
      entityRefs: app => links.entitiesOf(app)?.map(({ ref }) => ref),
    },
    onChange: apps => fleet.touch(apps),
  });
  const overview = new Overview({ ...sources, fleet, links, history });

  const signal = throttle(() => {
    deps.signals
      .publish({
        recipients: { type: 'broadcast' },
        channel: SIGNAL_CHANNEL,
        message: {},
      })
      .catch(error => logger.warn(`Cannot signal: ${stringifyError(error)}`));
  }, SIGNAL_INTERVAL_MS);

  // Until start-up ends, the catalog and the Kubernetes plugin may not answer.
  lifecycle.addStartupHook(() =>
    fleet.start(history, () => {
      overview.invalidate();
      signal();
    }),
  );
  lifecycle.addShutdownHook(async () => {
    probes.stop();
    await fleet.stop();
    signal.cancel();
  });
  registerMetrics(deps.metrics, { mirror, fleet });

  const shared = { ...sources, fleet, links, history, environments };
  const parts = {
    ...shared,
    overview,
    access: new Access({ ...deps, index, cacheSeconds }),
    reports: new Reports({ ...shared, reporter }),
  };
  return credentials => new AuthorizedService(parts, credentials);
}
