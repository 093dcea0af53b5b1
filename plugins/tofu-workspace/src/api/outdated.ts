import type {
  AppReport,
  AppStatus,
  Decommission,
  OverviewPage,
  OverviewView,
} from 'backstage-plugin-tofu-workspace-common';

// When the backend stops answering, its last answer stays on screen. Bad news
// in it is still worth showing; good news becomes unknown.

function isGoodNews(status: AppStatus): boolean {
  return status === 'ready' || status === 'absent';
}

function doubt<T extends string>(value: T): T | 'unknown' {
  return value === 'ready' || value === 'passed' ? 'unknown' : value;
}

function outdatedStatus<T extends { status: AppStatus }>(app: T): T {
  return isGoodNews(app.status)
    ? {
        ...app,
        status: 'unknown',
        statusReason: 'The current status could not be fetched.',
      }
    : app;
}

function outdatedDecommission(decommission: Decommission): Decommission {
  const closed = { offered: false, reason: 'The data is not current.' };
  return {
    ...decommission,
    verdict: doubt(decommission.verdict),
    nextStage: undefined,
    stages: {
      prepare: closed,
      destroy: closed,
      remove: closed,
      cancel: closed,
    },
    checks: decommission.checks.map(check => ({
      ...check,
      result: doubt(check.result),
      attestable: false,
      // The decommission may have been cancelled since, and one of these empties a bucket.
      commands: undefined,
      nextStep: undefined,
    })),
  };
}

export function outdatedReport(report: AppReport): AppReport {
  return {
    ...outdatedStatus(report),
    complete: { buckets: false, dnsRecords: false },
    buckets: report.buckets.map(bucket => ({ ...bucket, empty: undefined })),
    claims: report.claims.map(it => ({ ...it, status: doubt(it.status) })),
    decommission: outdatedDecommission(report.decommission),
    deletion: report.deletion && { ...report.deletion, waysOut: [] },
  };
}

export function outdatedPage(
  page: OverviewPage<OverviewView>,
): OverviewPage<OverviewView> {
  const { ready = 0, absent = 0, unknown = 0, ...rest } = page.totals.status;
  return {
    ...page,
    complete: false,
    totals: {
      ...page.totals,
      status: { ...rest, unknown: ready + absent + unknown },
    },
    items: page.items.map(row => ({
      ...outdatedStatus(row),
      ...('verdict' in row && { verdict: doubt(row.verdict) }),
      ...('claim' in row && {
        claim: { ...row.claim, status: doubt(row.claim.status) },
      }),
    })),
  };
}
