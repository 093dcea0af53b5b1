import type {
  Evidence,
  OverviewRows,
  OverviewView,
  RowApp,
} from 'backstage-plugin-tofu-workspace-common';
import { stringify } from 'csv-stringify/sync';

type Columns<Row> = Record<
  string,
  (row: Row) => string | number | boolean | string[] | undefined
>;

const APP: Columns<RowApp> = {
  cluster: row => row.cluster,
  namespace: row => row.namespace,
  status: row => row.status,
  entities: row => row.entities.map(({ ref }) => ref),
  owners: row => [...new Set(row.entities.flatMap(({ owners }) => owners))],
};

function evidence<Row>(of: (row: Row) => Evidence): Columns<Row> {
  return {
    declared: row => of(row).declared ?? 'unknown',
    composed: row => of(row).composed ?? 'unknown',
    confirmed: row => of(row).confirmed ?? 'unknown',
  };
}

const COLUMNS: { [V in OverviewView]: Columns<OverviewRows[V]> } = {
  apps: {
    reason: row => row.statusReason,
    buckets: row => row.bucketCount ?? 'unknown',
    dnsRecords: row => row.dnsRecordCount ?? 'unknown',
    findings: row => row.findings.map(({ code }) => code),
    verdict: row => row.verdict,
    phase: row => row.phase,
  },
  buckets: {
    bucket: row => row.bucket.name,
    store: row => row.bucket.store,
    endpoint: row => row.bucket.endpoint,
    guard: row => row.bucket.guard,
    ...evidence(row => row.bucket),
    empty: row => row.bucket.empty ?? 'unknown',
  },
  'dns-records': {
    hostname: row => row.record.name,
    type: row => row.record.type,
    targets: row => row.record.targets,
    routes: row => row.record.routes,
    ...evidence(row => row.record),
  },
  findings: {
    code: row => row.finding.code,
    severity: row => row.finding.severity,
    title: row => row.finding.title,
    fix: row => row.finding.fix,
  },
  coverage: { gap: row => row.gap },
  leftovers: {
    type: row => row.leftover.type,
    name: row => row.leftover.name,
    since: row => row.leftover.since,
    confirmedAt: row => row.leftover.confirmedAt,
  },
  modules: {
    module: row => row.module.name,
    source: row => row.module.source,
    version: row => row.module.version,
  },
  pools: {
    kind: row => row.claim.kind,
    name: row => row.claim.name,
    claimStatus: row => row.claim.status,
    uses: row => row.claim.uses.map(({ name }) => name),
    consumers: row => row.claim.consumers.map(({ name }) => name),
  },
};

/** A value that a spreadsheet would run as a formula gets a leading apostrophe. */
export function toCsv<V extends OverviewView>(
  view: V,
  rows: OverviewRows[V][],
): string {
  const columns: Columns<OverviewRows[V]> = { ...APP, ...COLUMNS[view] };
  const records = rows.map(row =>
    Object.values(columns).map(cell => [cell(row)].flat().join(' ').trim()),
  );
  return stringify([Object.keys(columns), ...records], {
    escape_formulas: true,
    // Spreadsheets in many locales split at semicolons too, which would start a new cell.
    quoted_match: /[;\t\r\n]/,
    record_delimiter: 'windows',
  });
}
