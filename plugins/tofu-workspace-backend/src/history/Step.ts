import type { TimelineEvent } from 'backstage-plugin-tofu-workspace-common';
import type { Assessment } from '../assess/Assessor';
import type { AppMemory, Resource } from './stored';

/** A trustworthy report of one app, and its circumstances. */
export interface Observation {
  report: Assessment;
  at: string;
  /** What the app has left behind so far. */
  leftovers: Resource[];
  /** True while its cluster is new to us, so that a problem found now is old news. */
  isBaseline: boolean;
  graceMs: number;
}

/** What an observation changes. The `follow…` functions each fill in their part. */
export interface Step {
  memory: AppMemory;
  events: Omit<TimelineEvent, 'at'>[];
  /** What becomes a leftover. */
  abandoned: Resource[];
}
