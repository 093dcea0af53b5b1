import type { AppLayout } from '../gitops/appFiles';
import { kinds } from '../kubernetes/kinds';
import { ref } from '../kubernetes/objects';
import { INTERNAL_DOMAIN } from '../netbird/Zone';
import { EXTRA_HCL } from '../simulator/crossplane/composites';

const hosts = (...names: string[]): string[] =>
  names.map(name => `${name}.${INTERNAL_DOMAIN}`);

const RECORDS = {
  api: {
    name: 'api.build.example.com',
    type: 'AAAA',
    ttl: 300,
    values: ['2001:db8::10'],
  },
  runners: {
    name: 'runners.build.example.com',
    type: 'AAAA',
    ttl: 300,
    values: ['2001:db8::21', '2001:db8::22'],
  },
};

const MODULES = `
module "dns" {
  source = "git::https://git.example.com/platform/modules.git//dns-records?ref=v0.7.0"

  zone_name      = "example.com"
  records_by_key = ${JSON.stringify(RECORDS)}
}

module "storage" {
  source = "git::https://git.example.com/platform/modules.git//ceph-storage?ref=main"

  cluster_name = "build-farm"
}

output "records_by_key" {
  value = module.dns.records_by_key
}
`;

const backedUp = { workspace: true, backups: true };

/** The demo's apps as they are first committed. `seedDemo` then brings two of them to grief. */
export const demoApps: AppLayout[] = [
  {
    name: 'wiki',
    owner: 'team-a',
    description: 'Healthy, with two buckets and two DNS records.',
    hostnames: hosts('wiki', 'docs'),
    ...backedUp,
  },
  {
    name: 'dashboard',
    owner: 'team-a',
    description: 'Has a DNS record and no backups.',
    hostnames: hosts('dashboard'),
    workspace: true,
  },
  {
    name: 'notes',
    owner: 'team-a',
    description: 'Has no workspace yet.',
    hostnames: hosts('notes'),
  },
  {
    name: 'gallery',
    owner: 'team-a',
    description: 'No longer needed, but its buckets still hold backups.',
    hostnames: hosts('gallery'),
    ...backedUp,
  },
  {
    name: 'billing',
    owner: 'team-b',
    description: 'Failing since its passphrase was replaced.',
    hostnames: hosts('billing'),
    ...backedUp,
  },
  {
    name: 'forum',
    owner: 'team-b',
    description: 'Stuck since it was deleted from Git in one go.',
    hostnames: hosts('forum'),
    ...backedUp,
  },
  {
    name: 'shop',
    owner: 'team-b',
    description: 'Runs in two clusters.',
    hostnames: hosts('shop'),
    ...backedUp,
  },
  {
    name: 'shop',
    environment: 'staging',
    hostnames: hosts('shop-staging'),
    workspace: true,
  },
  {
    name: 'build-farm',
    owner: 'platform',
    description: 'Its workspace calls OpenTofu modules.',
    workspace: true,
    patches: [
      {
        ...ref(kinds.tofuWorkspace, 'workspace'),
        metadata: { name: 'workspace', annotations: { [EXTRA_HCL]: MODULES } },
      },
    ],
  },
  {
    name: 'pools',
    owner: 'platform',
    description: 'Holds the pools that three other apps share.',
    workspace: true,
  },
];
