import { parseArgs } from 'node:util';
import { APPS_PER_TEAM } from './population';

export interface Arguments {
  /** Ascending. */
  sizes: number[];
  updates: number;
}

function wholeNumber(
  what: string,
  text: string,
  min: number,
  max: number,
): number {
  if (!/^\d+$/.test(text) || Number(text) < min || Number(text) > max) {
    throw new Error(
      `${what} must be a whole number from ${min} to ${max}, not "${text}". Usage: ./dev bench [--updates COUNT] [APPS...]`,
    );
  }
  return Number(text);
}

export function readArguments(args: string[]): Arguments {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { updates: { type: 'string', default: '100000' } },
  });
  const sizes = (positionals.length > 0 ? positionals : ['500', '5000']).map(
    size => wholeNumber('A number of apps', size, APPS_PER_TEAM, 20_000),
  );
  return {
    sizes: [...new Set(sizes)].sort((a, b) => a - b),
    updates: wholeNumber('--updates', values.updates, 0, 1_000_000),
  };
}
