import type {
  DatabaseService,
  LoggerService,
  SchedulerService,
} from '@backstage/backend-plugin-api';
import type { Config } from '@backstage/config';
import type { NotificationService } from '@backstage/plugin-notifications-node';
import type { AppRef } from 'backstage-plugin-tofu-workspace-common';
import type { Probes } from '../probes/Probes';
import type { History, Present } from './History';
import { HistoryStore } from './HistoryStore';
import { Notifier } from './Notifier';
import { Recorder } from './Recorder';
import { reviewLeftovers } from './reviewLeftovers';
import { readHistorySettings } from './settings';
import { StoredHistory } from './StoredHistory';

/**
 * Migrates the database and schedules the recording, which one replica at a
 * time does. Neither `present` nor `onChange` is called before this resolves.
 * @throws `InputError` when `tofuWorkspace.history` is invalid.
 */
export async function createHistory(options: {
  config: Config;
  logger: LoggerService;
  database: DatabaseService;
  scheduler: SchedulerService;
  notifications: NotificationService;
  probes: Probes;
  present: Present;
  /** Called when those apps' findings or leftovers changed. */
  onChange: (apps: AppRef[]) => void;
}): Promise<History> {
  const { logger, scheduler, notifications, probes, present } = options;
  const settings = readHistorySettings(options.config);
  const store = await HistoryStore.create(
    options.database,
    settings.maxEventsPerApp,
  );
  const recorder = new Recorder(store, present, settings, logger);
  const notifier = new Notifier(store, present, notifications, logger);
  const history = new StoredHistory(store, options.onChange);
  await history.load();

  const schedule = {
    frequency: { seconds: settings.intervalSeconds },
    initialDelay: { seconds: settings.intervalSeconds },
    timeout: { minutes: 5 },
  };
  await scheduler.scheduleTask({
    ...schedule,
    id: 'record-history',
    scope: 'global',
    async fn(signal: AbortSignal) {
      const pass = await recorder.record(signal);
      await reviewLeftovers(store, probes, pass, signal);
      await history.refresh();
      if (settings.notifications) {
        await notifier.notify(pass.notices, signal);
      }
    },
  });
  await scheduler.scheduleTask({
    ...schedule,
    id: 'refresh-history',
    scope: 'local',
    // The scheduler does not log the failures of a local task.
    fn: () =>
      history
        .refresh()
        .catch(error => logger.warn(`History could not be read. ${error}`)),
  });
  return history;
}
