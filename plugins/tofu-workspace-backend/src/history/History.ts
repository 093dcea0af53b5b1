import type {
  AppRef,
  Finding,
  Leftover,
  TimelineEvent,
} from 'backstage-plugin-tofu-workspace-common';
import type { Assessment } from '../assess/Assessor';

/** The present, as history reads it. */
export interface Present {
  /** Every app that the mirror knows of. */
  apps(): AppRef[];
  /** Also answers for an app that is gone. Undefined for a cluster that is not configured. */
  assess(app: AppRef): Assessment | undefined;
  /** The refs of the entities that name the app. Undefined while the catalog is unread. */
  entityRefs(app: AppRef): string[] | undefined;
}

/** What the present cannot show. */
export interface History {
  /** Newest first. */
  timeline(app: AppRef): Promise<TimelineEvent[]>;
  /** From memory, so at most one recording interval behind the database. */
  findings(app: AppRef): Finding[];
  /** From memory, like `findings`. The same array until it changes. */
  leftovers(): readonly Leftover[];
  dismiss(id: string): Promise<void>;
}
