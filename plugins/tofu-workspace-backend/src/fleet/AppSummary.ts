import type {
  AppReport,
  AppRow,
  CoverageGap,
  EntitySummary,
  Leftover,
  OverviewRows,
  RowApp,
} from 'backstage-plugin-tofu-workspace-common';
import type { Assessment } from '../assess/Assessor';

/** What the overview keeps of one app. Whole reports are made on request. */
export interface AppSummary
  extends
    RowApp,
    Pick<AppReport, 'buckets' | 'dnsRecords' | 'modules' | 'claims'> {
  /** Absent for what has rows but is no app, such as the leftovers of one that is gone. */
  row?: Omit<AppRow, keyof RowApp | 'findings'>;
  findings: OverviewRows['findings']['finding'][];
  gaps: CoverageGap[];
  leftovers: Leftover[];
}

/** Most lists of most apps are empty, and thousands of empty arrays add up. */
const NONE: never[] = [];

/** A copy has no spare capacity, which an array that grew by `push` has. */
function compact<T>(items: T[]): T[] {
  return items.length > 0 ? items.slice() : NONE;
}

export function emptySummary(app: RowApp): AppSummary {
  return {
    ...app,
    buckets: NONE,
    dnsRecords: NONE,
    modules: NONE,
    claims: NONE,
    findings: NONE,
    gaps: NONE,
    leftovers: NONE,
  };
}

function gapsOf(app: Assessment, entities?: EntitySummary[]): CoverageGap[] {
  const gaps: CoverageGap[] = [];
  const wantsWorkspace = app.buckets.length + app.dnsRecords.length > 0;
  if (app.status === 'absent' && wantsWorkspace) {
    gaps.push('no-workspace');
  }
  if ((app.composite || app.workspace) && entities?.length === 0) {
    gaps.push('no-entity');
  }
  if (app.namespaceExists === false && entities?.length) {
    gaps.push('no-namespace');
  }
  return gaps;
}

/** `entities` is undefined while the catalog is unread. */
export function summarise(
  app: Assessment,
  entities: EntitySummary[] | undefined,
): AppSummary {
  return {
    cluster: app.cluster,
    namespace: app.namespace,
    status: app.status,
    entities: compact(entities ?? NONE),
    row: {
      statusReason: app.statusReason,
      bucketCount: app.complete.buckets ? app.buckets.length : undefined,
      dnsRecordCount: app.complete.dnsRecords
        ? app.dnsRecords.length
        : undefined,
      verdict: app.decommission.verdict,
      phase: app.decommission.phase,
    },
    buckets: compact(app.buckets),
    dnsRecords: compact(app.dnsRecords),
    modules: compact(app.modules),
    claims: compact(app.claims),
    findings: compact(
      app.findings.map(({ code, severity, title, fix }) => ({
        code,
        severity,
        title,
        fix,
      })),
    ),
    gaps: compact(gapsOf(app, entities)),
    leftovers: NONE,
  };
}
