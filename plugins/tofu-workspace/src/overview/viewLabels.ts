import type { OverviewView } from 'backstage-plugin-tofu-workspace-common';

/** The views, in the order of their tabs. */
export const VIEW_LABELS: Record<OverviewView, string> = {
  apps: 'Apps',
  buckets: 'Buckets',
  'dns-records': 'DNS records',
  findings: 'Findings',
  coverage: 'Coverage',
  leftovers: 'Leftovers',
  modules: 'Modules',
  pools: 'Pools',
};
