import type { AppRef } from './app';

/**
 * One entry of an app's timeline.
 * @public
 */
export interface TimelineEvent {
  at: string;
  type:
    | 'first-seen'
    | 'status-changed'
    | 'guard-changed'
    | 'resource-added'
    | 'resource-removed'
    | 'suffix-changed'
    | 'state-moved';
  text: string;
}

/**
 * A bucket or record that no workspace manages any more and that may still exist.
 * @public
 */
export interface Leftover extends AppRef {
  id: string;
  type: 'bucket' | 'dns-record';
  name: string;
  since: string;
  /** When a probe last found it. Absent when no probe has. */
  confirmedAt?: string;
}
