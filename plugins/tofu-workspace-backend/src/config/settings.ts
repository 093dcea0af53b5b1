import type { Config } from '@backstage/config';
import { z } from 'zod';
import { readSettings } from './readSettings';

const permissions = z
  .object({
    requireNamespaceAnnotation: z.boolean().default(false),
    cacheSeconds: z.number().min(0).max(300).default(10),
  })
  .strict()
  .default({});

const environments = z
  .record(z.object({ cluster: z.string().min(1) }).strict())
  .default({});

export type PermissionSettings = z.output<typeof permissions>;
export type EnvironmentSettings = z.output<typeof environments>;

export function readPermissionSettings(config: Config): PermissionSettings {
  return readSettings(config, 'permissions', permissions);
}

export function readEnvironmentSettings(config: Config): EnvironmentSettings {
  return readSettings(config, 'environments', environments);
}
