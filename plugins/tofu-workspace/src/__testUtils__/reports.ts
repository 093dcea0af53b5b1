import type {
  AppReport,
  AppRow,
  Decommission,
  OverviewPage,
  OverviewRows,
  OverviewView,
} from 'backstage-plugin-tofu-workspace-common';

const closed = { offered: false, reason: 'Prepare comes first.' };
const open = { offered: true, reason: '' };
const anHourAgo = new Date(Date.now() - 3_700_000).toISOString();

/** A healthy app in use, with a guarded bucket and a DNS record. */
export function report(overrides: Partial<AppReport> = {}): AppReport {
  return {
    cluster: 'talos',
    namespace: 'wiki',
    environment: 'talos',
    status: 'ready',
    statusReason: 'The Workspace is ready and in sync.',
    assessedAt: anHourAgo,
    freshness: { live: true, problems: [] },
    entities: [
      { ref: 'component:default/wiki', owners: ['group:default/team-a'] },
    ],
    complete: { buckets: true, dnsRecords: true },
    buckets: [
      {
        name: 'backups-wiki-1a2b3c4d',
        store: 'backblaze',
        endpoint: 'https://s3.example.test',
        guard: 'on',
        scopedKey: 'wiki-key',
        declared: true,
        composed: true,
        schedules: [
          {
            name: 'backblaze',
            cron: '0 3 * * *',
            lastBackup: { result: 'succeeded', at: anHourAgo },
          },
        ],
      },
    ],
    dnsRecords: [
      {
        name: 'wiki.int.example.test',
        type: 'A',
        targets: ['192.0.2.1'],
        routes: ['web'],
        declared: true,
        composed: true,
        confirmed: true,
      },
    ],
    modules: [],
    outputs: [],
    claims: [],
    findings: [],
    decommission: {
      verdict: 'blocked',
      phase: 'active',
      nextStage: 'prepare',
      stages: {
        prepare: open,
        destroy: closed,
        remove: closed,
        cancel: open,
      },
      checks: [
        {
          id: 'guard-off-in-composite',
          title: 'The guard is off',
          result: 'failed',
          evidence: 'retainBuckets is true.',
          asOf: anHourAgo,
          nextStep: 'Merge the prepare pull request.',
          attestable: false,
        },
      ],
      keepsBackups: false,
      removes: [{ type: 'bucket', name: 'backups-wiki-1a2b3c4d' }],
      leaves: [],
    },
    ...overrides,
  };
}

export const readyToRetire: Decommission = {
  ...report().decommission,
  verdict: 'ready',
  phase: 'prepared',
  nextStage: 'destroy',
  stages: { prepare: closed, destroy: open, remove: closed, cancel: open },
  checks: [
    {
      id: 'bucket-empty:backups-wiki-1a2b3c4d',
      title: 'The bucket is empty',
      result: 'passed',
      evidence: 'The store lists no object.',
      commands: [{ description: 'Empty it', command: 'empty-the-bucket' }],
      attestable: false,
    },
  ],
};

export function row(overrides: Partial<AppRow> = {}): AppRow {
  const { cluster, namespace, status, statusReason, entities } = report();
  return {
    cluster,
    namespace,
    status,
    statusReason,
    entities,
    bucketCount: 1,
    dnsRecordCount: 1,
    findings: [],
    verdict: 'blocked',
    phase: 'active',
    ...overrides,
  };
}

export function page(
  items: OverviewRows[OverviewView][],
  overrides: Partial<OverviewPage<OverviewView>> = {},
): OverviewPage<OverviewView> {
  return {
    items,
    matched: items.length,
    complete: true,
    totals: {
      apps: 3,
      status: { ready: 2, failing: 1 },
      phase: { active: 3 },
      clusters: { talos: 3 },
      owners: { 'group:default/team-a': 3 },
      findings: {},
      views: {
        apps: 3,
        buckets: 2,
        'dns-records': 2,
        findings: 0,
        coverage: 0,
        leftovers: 1,
        modules: 0,
        pools: 0,
      },
    },
    ...overrides,
  };
}
