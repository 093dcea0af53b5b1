import type { Config } from '@backstage/config';
import { z } from 'zod';
import { readSettings } from '../config/readSettings';
import { endpointKey, parseEndpoint } from './endpointKey';

// The message leaves the value out, since it may hold a password.
const address = z.string().refine(text => {
  const url = parseEndpoint(text);
  return url && !(url.username || url.password || url.search || url.hash);
}, 'Expected a host or an http(s) URL, without credentials or a query');

const text = z.string().trim().min(1);
const positive = z.coerce.number().positive();

const store = z
  .object({
    endpoint: address,
    accessKeyId: text,
    secretAccessKey: text,
    region: z
      .string()
      .regex(/^[\w-]+$/, 'Expected a region such as us-east-1')
      .optional(),
    aliases: z.array(address).default([]),
    default: z.boolean().default(false),
  })
  .strict();

/** One S3-compatible store. */
export type StoreSettings = z.output<typeof store>;

function refuseAmbiguity(stores: StoreSettings[], ctx: z.RefinementCtx): void {
  const owners = new Map<string, number>();
  stores.forEach((each, index) => {
    const claims = [each.endpoint, ...each.aliases]
      .filter(name => address.safeParse(name).success)
      .map(name => `the store for ${endpointKey(name)}`);
    for (const claim of each.default ? [...claims, 'the default'] : claims) {
      const owner = owners.get(claim) ?? index;
      owners.set(claim, owner);
      if (owner !== index) {
        ctx.addIssue({
          code: 'custom',
          path: [index],
          message: `Entry ${owner} is already ${claim}`,
        });
      }
    }
  });
}

const netbird = z
  .object({
    url: address.default('https://api.netbird.io'),
    token: text,
    zoneId: text.optional(),
  })
  .strict();

/** NetBird's management API. */
export type NetbirdSettings = z.output<typeof netbird>;

const schema = z
  .object({
    s3: z.array(store).superRefine(refuseAmbiguity).default([]),
    netbird: netbird.optional(),
    timeoutSeconds: positive.max(300).default(10),
    checksPerSecond: positive.min(0.01).max(1000).default(5),
    viewedMaxAgeSeconds: positive.default(15),
    backgroundMaxAgeSeconds: positive.default(3600),
  })
  .strict()
  .default({});

/** `tofuWorkspace.probes`, with its defaults. */
export type ProbeSettings = z.output<typeof schema>;

/** @throws `InputError` that names each bad key. */
export function readProbeSettings(config: Config): ProbeSettings {
  return readSettings(config, 'probes', schema);
}
