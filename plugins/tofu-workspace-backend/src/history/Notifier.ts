import type { LoggerService } from '@backstage/backend-plugin-api';
import { parseEntityRef } from '@backstage/catalog-model';
import type {
  NotificationSendOptions,
  NotificationService,
} from '@backstage/plugin-notifications-node';
import { createHash } from 'node:crypto';
import type { Present } from './History';
import type { HistoryStore } from './HistoryStore';
import { PROBLEMS } from './problems';
import { appOf, type Episode } from './stored';
import { within } from './within';

/** A problem that an app's owners have yet to be told about. */
export interface Notice {
  app: string;
  problem: string;
}

const MAX_PER_PASS = 100;
const TIMEOUT_MS = 30_000;
const RETRY_MS = 5 * 60_000;

/** Tells owners about a problem once, whichever replica gets to it. */
export class Notifier {
  constructor(
    private readonly store: HistoryStore,
    private readonly present: Present,
    private readonly notifications: NotificationService,
    private readonly logger: LoggerService,
  ) {}

  /** What is not sent now comes up again in a later pass, if it still holds. */
  async notify(notices: Notice[], signal: AbortSignal): Promise<void> {
    let sent = 0;
    for (const notice of notices) {
      if (signal.aborted || sent >= MAX_PER_PASS) {
        return;
      }
      const entityRefs = this.present.entityRefs(appOf(notice.app));
      if (!entityRefs?.length) {
        continue;
      }
      try {
        await this.send(notice, entityRefs);
        sent += 1;
      } catch (error) {
        this.logger.warn(
          `The owners of ${notice.app} were not notified; this will be tried again. ${error}`,
        );
        // The rest would most likely fail too, each after its own timeout.
        return;
      }
    }
  }

  private async send(notice: Notice, entityRefs: string[]): Promise<void> {
    const at = new Date(Date.now()).toISOString();
    const retryAt = new Date(Date.now() + RETRY_MS).toISOString();
    // Claimed first, so that no other replica sends it; marked as told only
    // afterwards, so that a crash in between does not lose it.
    const claimed = await this.edit(notice, at, episode =>
      episode.told || (episode.retryAt ?? at) > at
        ? undefined
        : { ...episode, retryAt },
    );
    if (!claimed) {
      return;
    }
    const message = messageOf(notice, claimed, entityRefs);
    if (!(await within(TIMEOUT_MS, this.notifications.send(message)))) {
      throw new Error('The notifications service did not answer');
    }
    await this.edit(notice, at, ({ since }) =>
      since === claimed.since ? { since, told: true } : undefined,
    );
  }

  private async edit(
    { app, problem }: Notice,
    at: string,
    change: (episode: Episode) => Episode | undefined,
  ): Promise<Episode | undefined> {
    const { memory, revision = 0 } = (await this.store.app(app)) ?? {};
    const episode =
      memory?.episodes[problem] && change(memory.episodes[problem]);
    if (memory && episode) {
      memory.episodes[problem] = episode;
      const write = { app, revision, memory, events: [], abandoned: [] };
      await this.store.write([write], at);
    }
    return episode;
  }
}

function messageOf(
  { app, problem }: Notice,
  episode: Episode,
  entityRefs: string[],
): NotificationSendOptions {
  const { cluster, namespace } = appOf(app);
  const { title, description } = PROBLEMS[problem];
  return {
    // The notifications plugin resolves an entity to its owners.
    recipients: { type: 'entity', entityRef: entityRefs },
    payload: {
      // Its title and scope hold 255 characters, and a cluster's name can be long.
      title: `${namespace} in ${cluster.slice(-100)} ${title}`,
      description,
      // Among several entities, a link would show one team another's.
      link: entityRefs.length === 1 ? linkTo(entityRefs[0]) : undefined,
      severity: 'high',
      topic: 'tofu-workspace',
      // A repeat after a crash or a timeout then replaces the first.
      scope: createHash('sha256')
        .update(`${app} ${problem} ${episode.since}`)
        .digest('hex'),
    },
  };
}

function linkTo(entityRef: string): string {
  const { kind, namespace, name } = parseEntityRef(entityRef);
  const steps = [namespace, kind.toLowerCase(), name];
  return `/catalog/${steps.map(encodeURIComponent).join('/')}`;
}
