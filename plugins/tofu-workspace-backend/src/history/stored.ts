import type { AppRef } from 'backstage-plugin-tofu-workspace-common';
import { z } from 'zod';

/*
 * The JSON in the database. Every later release must read it, so these shapes
 * share nothing with the API's types, and only ever gain optional fields. Any
 * other change needs a new `format`, and a reader for the old one.
 */

const resource = z.object({
  type: z.enum(['bucket', 'dns-record']),
  name: z.string(),
  store: z.string().optional(),
  endpoint: z.string().optional(),
  zoneId: z.string().optional(),
  /** Set for a record that a module made, at a provider that no probe knows. */
  output: z.string().optional(),
});

const heldResource = resource.extend({
  /** `lost` is off after having been on. */
  guard: z.enum(['on', 'off', 'lost']).optional(),
});

const stateLocation = z.object({
  backend: z.string().optional(),
  endpoint: z.string().optional(),
  bucket: z.string().optional(),
  path: z.string().optional(),
});

const episode = z.object({
  since: z.string(),
  /** Set once the owners were told, or need not be. */
  told: z.boolean().optional(),
  /** No replica sends the notification before this time. */
  retryAt: z.string().optional(),
  overSince: z.string().optional(),
});

const appMemory = z.object({
  format: z.literal(1),
  status: z.string(),
  changedAt: z.string(),
  /** The time of the evidence for the last change. */
  asOf: z.string().optional(),
  resources: z.array(heldResource),
  state: stateLocation.optional(),
  stateMove: z.object({ from: stateLocation, at: z.string() }).optional(),
  suffixChanges: z.array(z.object({ from: resource, to: z.string() })),
  episodes: z.record(episode),
});

const leftoverData = z.object({ format: z.literal(1), resource });

/** A bucket or a DNS record, with what a probe needs to find it. */
export type Resource = z.infer<typeof resource>;
/** A resource that a workspace manages. */
export type HeldResource = z.infer<typeof heldResource>;
/** Where the state was last known to be. */
export type StoredState = z.infer<typeof stateLocation>;
/** One spell of a problem, which is worth one notification. */
export type Episode = z.infer<typeof episode>;
/** What an app looked like when it last changed. */
export type AppMemory = z.infer<typeof appMemory>;

/** A row of `history_leftovers`. */
export interface StoredLeftover {
  id: string;
  app: string;
  since: string;
  confirmedAt?: string;
  resource: Resource;
}

function parse<T>(schema: z.ZodType<T>, json: string): T | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** Undefined for data that is damaged or from a newer release. */
export function parseMemory(json: string): AppMemory | undefined {
  return parse(appMemory, json);
}

/** Undefined for data that is damaged or from a newer release. */
export function parseLeftover(json: string): Resource | undefined {
  return parse(leftoverData, json)?.resource;
}

/** The `app` column. Its form is stored, so it is history's own. */
export function appKey({ cluster, namespace }: AppRef): string {
  return `${cluster}/${namespace}`;
}

/** A cluster's name may hold slashes; a namespace cannot. */
export function appOf(key: string): AppRef {
  const slash = key.lastIndexOf('/');
  return { cluster: key.slice(0, slash), namespace: key.slice(slash + 1) };
}
