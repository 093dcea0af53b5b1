import { Cron } from 'croner';
import { LRUCache } from 'lru-cache';

const HOUR = 60;
const DAY = 24 * HOUR;
const NAMED: Record<string, number> = {
  hourly: HOUR,
  daily: DAY,
  midnight: DAY,
  weekly: 7 * DAY,
  monthly: 31 * DAY,
  yearly: 366 * DAY,
  annually: 366 * DAY,
};
const UNITS: Record<string, number> = { h: HOUR, m: 1, s: 1 / 60 };

const gaps = new LRUCache<string, number>({
  max: 1000,
  memoMethod(expression) {
    // At one run an hour at most, these span more than a week.
    const runs = new Cron(expression, { utcOffset: 0 }).nextRuns(
      200,
      new Date(0),
    );
    return Math.max(
      0,
      ...runs.slice(1).map((run, at) => (+run - +runs[at]) / 60_000),
    );
  },
});

/**
 * The most minutes that pass between two runs of a k8up schedule, rounded up to
 * the hour for a cron expression. Unlike the time of the next run, it does not
 * depend on the operator's time zone. Undefined for an invalid schedule.
 */
export function longestGapOf(schedule: string): number | undefined {
  const text = schedule.trim().replace(/^(CRON_)?TZ=\S+\s+/, '');
  if (text.startsWith('@every ')) {
    const parts = [...text.matchAll(/([\d.]+)([hms])/g)];
    return (
      parts.reduce(
        (sum, [, count, unit]) => sum + Number(count) * UNITS[unit],
        0,
      ) || undefined
    );
  }
  if (text.startsWith('@')) {
    const name = text.slice(1).replace(/-random$/, '');
    return Object.hasOwn(NAMED, name) ? NAMED[name] : undefined;
  }
  const fields = text.split(/\s+/);
  try {
    return (
      (fields.length === 5 && gaps.memo(['0', ...fields.slice(1)].join(' '))) ||
      undefined
    );
  } catch {
    return undefined;
  }
}
