import {
  APP_STATUSES,
  type OverviewRows,
  type OverviewView,
  type RowApp,
} from 'backstage-plugin-tofu-workspace-common';
import type { AppSummary } from '../fleet/AppSummary';
import { SEVERITY_RANK } from '../fleet/withFindings';

/** How one view of the overview turns an app into rows. */
export interface View<Item, Row> {
  items(app: AppSummary): readonly Item[];
  /** What the row is about, for sorting and searching. */
  name(item: Item): string;
  /** Further text that a search matches. */
  keywords?(item: Item): (string | undefined)[];
  /** Lower is worse. Rows of equal rank go by their app's status. */
  rank?(item: Item): number;
  /** Set where rows are findings, so that the `finding` filter picks rows and not only apps. */
  code?(item: Item): string;
  row(item: Item, app: RowApp): Row;
}

function view<Item, Row>(definition: View<Item, Row>): View<unknown, Row> {
  return definition;
}

export const VIEWS: { [V in OverviewView]: View<unknown, OverviewRows[V]> } = {
  apps: view({
    items: app => (app.row ? [app] : []),
    name: app => app.namespace,
    keywords: app => [
      ...app.buckets.map(({ name }) => name),
      ...app.dnsRecords.map(({ name }) => name),
      ...app.modules.map(({ source }) => source),
    ],
    rank: ({ status, findings: [worst] }) =>
      APP_STATUSES.indexOf(status) * 4 +
      (worst ? SEVERITY_RANK[worst.severity] : 3),
    row: ({ row, findings }, app) => ({
      ...app,
      ...row!,
      findings: findings.map(({ code, severity }) => ({ code, severity })),
    }),
  }),
  buckets: view({
    items: app => app.buckets,
    name: bucket => bucket.name,
    row: (bucket, app) => ({ ...app, bucket }),
  }),
  'dns-records': view({
    items: app => app.dnsRecords,
    name: record => record.name,
    keywords: record => record.targets,
    row: (record, app) => ({ ...app, record }),
  }),
  findings: view({
    items: app => app.findings,
    name: finding => finding.code,
    keywords: finding => [finding.title],
    rank: finding => SEVERITY_RANK[finding.severity],
    code: finding => finding.code,
    row: (finding, app) => ({ ...app, finding }),
  }),
  coverage: view({
    items: app => app.gaps,
    name: gap => gap,
    row: (gap, app) => ({ ...app, gap }),
  }),
  leftovers: view({
    items: app => app.leftovers,
    name: leftover => leftover.name,
    row: (leftover, app) => ({ ...app, leftover }),
  }),
  modules: view({
    items: app => app.modules,
    name: ({ source, name, version }) => `${source ?? name} ${version ?? ''}`,
    keywords: module => [module.name],
    row: (module, app) => ({ ...app, module }),
  }),
  pools: view({
    items: app => app.claims,
    name: claim => claim.name,
    keywords: claim => [claim.kind, ...claim.uses.map(({ name }) => name)],
    rank: claim => APP_STATUSES.indexOf(claim.status),
    row: (claim, app) => ({ ...app, claim }),
  }),
};

export const VIEW_NAMES = Object.keys(VIEWS) as OverviewView[];
