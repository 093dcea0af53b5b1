import { longestGapOf } from './longestGapOf';

it.each([
  ['@hourly-random', 1],
  ['@daily', 24],
  ['@weekly-random', 168],
  ['@every 1h30m', 1.5],
  ['*/5 * * * *', 1],
  ['17 2,8 * * *', 18],
  ['CRON_TZ=Europe/Berlin 0 2 * * *', 24],
  ['*/5 9-17 * * MON-FRI', 64],
  ['0 0 1 * *', 31 * 24],
])('%s leaves at most %d hours between runs', (schedule, hours) => {
  expect(longestGapOf(schedule)).toBe(hours * 60);
});

it.each([
  '',
  '@constructor',
  '@every',
  'every day',
  '0 25 * * *',
  '0 0 30 2 *',
])('%j has no gap', schedule => {
  expect(longestGapOf(schedule)).toBeUndefined();
});
