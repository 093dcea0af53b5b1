// The types from which the schemas in openapi.yaml are generated.
import type * as api from 'backstage-plugin-tofu-workspace-common';

export interface EntityApps {
  apps: api.AppReport[];
}
export interface Timeline {
  events: api.TimelineEvent[];
}
export interface Clusters {
  clusters: api.ClusterStatus[];
}
export interface Verdict extends api.VerdictResponse {}
export interface VerdictQuestion extends api.VerdictRequest {}
export interface AppsPage extends api.OverviewPage<'apps'> {}
export interface BucketsPage extends api.OverviewPage<'buckets'> {}
export interface DnsRecordsPage extends api.OverviewPage<'dns-records'> {}
export interface FindingsPage extends api.OverviewPage<'findings'> {}
export interface CoveragePage extends api.OverviewPage<'coverage'> {}
export interface LeftoversPage extends api.OverviewPage<'leftovers'> {}
export interface ModulesPage extends api.OverviewPage<'modules'> {}
export interface PoolsPage extends api.OverviewPage<'pools'> {}
export interface Refusal {
  error: { name: string; message: string; stack?: string };
  request?: { method: string; url: string };
  response: { statusCode: number };
}
