import type { Config } from '@backstage/config';
import { z } from 'zod';
import { readSettings } from '../config/readSettings';

const whole = z.coerce.number().int();

const schema = z
  .object({
    intervalSeconds: whole.min(1).max(86_400).default(30),
    graceSeconds: whole.min(0).default(300),
    retentionDays: whole.min(1).max(36_500).default(365),
    maxEventsPerApp: whole.min(1).max(10_000).default(200),
    notifications: z.boolean().default(true),
  })
  .strict()
  .default({});

/** `tofuWorkspace.history`, with its defaults. */
export type HistorySettings = z.output<typeof schema>;

/** @throws `InputError` that names each bad key. */
export function readHistorySettings(config: Config): HistorySettings {
  return readSettings(config, 'history', schema);
}
