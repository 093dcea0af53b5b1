import type {
  AppRef,
  AppReport,
  AppStatus,
  EntitySummary,
  Finding,
  Severity,
} from './app';
import type { Decommission, DecommissionPhase } from './decommission';
import type { Leftover } from './history';
import type { Bucket, Claim, DnsRecord, ModuleCall } from './resources';

/**
 * The app that a row of the overview belongs to.
 * @public
 */
export interface RowApp extends AppRef {
  status: AppStatus;
  entities: EntitySummary[];
}

/**
 * One app in the overview.
 * @public
 */
export interface AppRow extends RowApp {
  statusReason: string;
  /** Absent when unknown. */
  bucketCount?: number;
  /** Absent when unknown. */
  dnsRecordCount?: number;
  findings: { code: string; severity: Severity }[];
  verdict: Decommission['verdict'];
  phase: DecommissionPhase;
}

/**
 * A mismatch between the clusters and the catalog.
 * @public
 */
export type CoverageGap = 'no-workspace' | 'no-entity' | 'no-namespace';

/**
 * The row type of each overview route.
 * @public
 */
export interface OverviewRows {
  apps: AppRow;
  buckets: RowApp & { bucket: Bucket };
  'dns-records': RowApp & { record: DnsRecord };
  findings: RowApp & {
    finding: Pick<Finding, 'code' | 'severity' | 'title' | 'fix'>;
  };
  coverage: RowApp & { gap: CoverageGap };
  leftovers: RowApp & { leftover: Leftover };
  modules: RowApp & { module: ModuleCall };
  /** `namespace` is empty for a cluster-scoped composite that no claim owns. */
  pools: RowApp & { claim: Claim };
}

/**
 * A view of the overview, which is also its route.
 * @public
 */
export type OverviewView = keyof OverviewRows;

/**
 * Filters, order and page of an overview route. Filters combine with "and".
 * @public
 */
export interface OverviewQuery {
  /** Part of a namespace, entity, bucket name, hostname or module source. */
  search?: string;
  status?: AppStatus;
  phase?: DecommissionPhase;
  cluster?: string;
  /** An entity ref, such as `group:default/team-a`. */
  owner?: string;
  /** A finding's code. */
  finding?: string;
  /** `severity`, the default, is worst first. `name` is that of the row's subject. */
  sort?: 'severity' | 'name' | 'app' | 'cluster' | 'owner';
  order?: 'asc' | 'desc';
  /** 1 to 500; 50 by default. */
  limit?: number;
  cursor?: string;
}

/**
 * Counts over every app that the viewer may see, whatever the filters.
 * @public
 */
export interface Totals {
  apps: number;
  status: Partial<Record<AppStatus, number>>;
  phase: Partial<Record<DecommissionPhase, number>>;
  /** Apps by cluster, by owner and by finding code. */
  clusters: Record<string, number>;
  owners: Record<string, number>;
  findings: Record<string, number>;
  /** Rows in each view. */
  views: Record<OverviewView, number>;
}

/**
 * One page of an overview route.
 * @public
 */
export interface OverviewPage<View extends OverviewView> {
  items: OverviewRows[View][];
  /** How many rows match the filters. */
  matched: number;
  totals: Totals;
  /** False while a cluster is not fully read, so that rows may be old or missing. */
  complete: boolean;
  nextCursor?: string;
  previousCursor?: string;
}

/**
 * Asks for a verdict from fresh reads and fresh probes.
 * @public
 */
export interface VerdictRequest {
  environment: string;
  namespace: string;
}

/**
 * A fresh report, for someone who may decommission the app.
 * @public
 */
export interface VerdictResponse {
  report: AppReport;
  /**
   * How the environment led to the report's cluster. `only` is a guess that
   * holds only for an app with one environment.
   */
  matchedBy: 'config' | 'name' | 'only';
}
