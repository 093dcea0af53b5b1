import type { CompositionInput } from '../../composition/renderComposition';
import { backblaze, composite, hetzner, route, site } from './inputs';

export interface Case {
  name: string;
  input: Partial<CompositionInput>;
  hetzner?: string[];
  backblaze?: string[];
  hostnames?: string[];
  /** Defaults to true. */
  guarded?: boolean;
}

const both = [hetzner('wiki-hz'), backblaze('wiki-b2')];
const oneServer = site.stores.hetzner.endpoint;

/** Inputs that the Composition accepts, and what its module must then hold. */
export const cases: Case[] = [
  { name: 'an app that declares nothing', input: {} },
  {
    name: 'both stores and a route',
    input: { schedules: both, routes: [route(['wiki.int.kueber.eu'])] },
    hetzner: ['wiki-hz'],
    backblaze: ['wiki-b2'],
    hostnames: ['wiki.int.kueber.eu'],
  },
  {
    name: 'retainBuckets false',
    input: {
      composite: composite('wiki', { retainBuckets: false }),
      schedules: both,
    },
    hetzner: ['wiki-hz'],
    backblaze: ['wiki-b2'],
    guarded: false,
  },
  {
    name: 'retainBuckets missing',
    input: {
      composite: composite('wiki', { retainBuckets: undefined }),
      schedules: [hetzner('wiki-hz')],
    },
    hetzner: ['wiki-hz'],
  },
  {
    name: 'Schedules and routes of other namespaces, broken ones included',
    input: {
      schedules: [
        hetzner('wiki-hz'),
        hetzner('shop-hz', { namespace: 'shop' }),
        hetzner('Not A Bucket', { namespace: 'blog' }),
      ],
      routes: [route(['shop.int.kueber.eu'], { namespace: 'shop' })],
    },
    hetzner: ['wiki-hz'],
  },
  {
    name: 'one bucket in two Schedules, once with a folder',
    input: {
      schedules: [hetzner('wiki-hz'), hetzner('wiki-hz/db', { name: 'db' })],
    },
    hetzner: ['wiki-hz'],
  },
  {
    name: 'HCL in the folder part of a bucket',
    input: { schedules: [hetzner('wiki-hz/" = {}\n"injected')] },
    hetzner: ['wiki-hz'],
  },
  {
    name: 'endpoints without a scheme or with a trailing slash',
    input: {
      schedules: [
        hetzner('wiki-hz', { s3: { endpoint: new URL(oneServer).host } }),
        backblaze('wiki-b2', {
          s3: { endpoint: `${site.stores.backblaze.endpoint}/` },
        }),
      ],
    },
    hetzner: ['wiki-hz'],
    backblaze: ['wiki-b2'],
  },
  {
    name: 'two Backblaze buckets',
    input: {
      schedules: [
        backblaze('wiki-b2'),
        backblaze('wiki-media', { name: 'media', keyPrefix: 'b2_media' }),
      ],
    },
    backblaze: ['wiki-b2', 'wiki-media'],
  },
  {
    name: 'one server that plays both stores',
    input: {
      composite: composite('wiki', {
        stores: { ...site.stores, backblaze: { endpoint: oneServer } },
      }),
      schedules: [
        hetzner('wiki-hz'),
        backblaze('wiki-b2', { s3: { endpoint: oneServer } }),
      ],
    },
    hetzner: ['wiki-hz'],
    backblaze: ['wiki-b2'],
  },
  {
    name: 'a hostname on two routes, and a wildcard',
    input: {
      routes: [
        route(['wiki.int.kueber.eu']),
        route(['wiki.int.kueber.eu', '*.wiki.int.kueber.eu']),
      ],
    },
    hostnames: ['*.wiki.int.kueber.eu', 'wiki.int.kueber.eu'],
  },
  {
    name: 'external, mixed, mesh, unattached and nameless routes',
    input: {
      routes: [
        route(['public.kueber.eu'], { parentRefs: [{ name: 'external' }] }),
        route(['mixed.int.kueber.eu'], {
          parentRefs: [{ name: 'external' }, { name: 'envoy-internal' }],
        }),
        route(['mesh.int.kueber.eu'], {
          parentRefs: [{ kind: 'Service', name: 'internal' }],
        }),
        route(['unattached.int.kueber.eu'], { parentRefs: [] }),
        route(undefined),
      ],
    },
    hostnames: ['mixed.int.kueber.eu'],
  },
  {
    name: 'a namespace that YAML would read as a number',
    input: { composite: composite('1e3') },
  },
  {
    name: 'a namespace of 63 characters',
    input: { composite: composite('n'.repeat(63)) },
  },
];
