import type { AppReport, Output } from 'backstage-plugin-tofu-workspace-common';
import { DeletionPanel } from '../decommission/DeletionPanel';
import { RetirementPanel } from '../decommission/RetirementPanel';
import { DataTable, type Column } from '../display/DataTable';
import { Columns, Panel, Rows } from '../display/layout';
import { Code, Muted, Strong } from '../display/text';
import { bucketColumns } from '../resources/bucketColumns';
import { claimColumns } from '../resources/claimColumns';
import { EVIDENCE_EXPLAINED } from '../resources/EvidenceCell';
import { ListCaveat } from '../resources/ListCaveat';
import { moduleColumns } from '../resources/moduleColumns';
import { recordColumns } from '../resources/recordColumns';
import { Findings } from '../status/Findings';
import { Diagram } from './Diagram';
import { StatePanel } from './StatePanel';
import { StatusPanel } from './StatusPanel';
import { Timeline } from './Timeline';

const outputColumns: Column<Output>[] = [
  { title: 'Output', wide: true, render: it => <Strong>{it.name}</Strong> },
  { title: 'Value', wide: true, render: it => <Code>{it.value}</Code> },
];

/** A table in a panel, which is left out when there is surely nothing to list. */
function TablePanel<Row>(props: {
  title: string;
  columns: Column<Row>[];
  rows: Row[];
  complete?: boolean;
}): JSX.Element | null {
  const { title, columns, rows, complete = true } = props;
  if (complete && rows.length === 0) return null;
  return (
    <Panel title={title}>
      {rows.length > 0 && (
        <DataTable label={title} columns={columns} rows={rows} />
      )}
      <ListCaveat count={rows.length} complete={complete} />
    </Panel>
  );
}

/** Everything about one app: the body of the entity tab and of the page's detail view. */
export function AppDetails({ report }: { report: AppReport }): JSX.Element {
  const { buckets, dnsRecords, complete, deletion, findings, state } = report;
  return (
    <Rows>
      <StatusPanel report={report} />
      {deletion && <DeletionPanel report={report} deletion={deletion} />}
      {findings.length > 0 && <Findings findings={findings} />}
      {buckets.length + dnsRecords.length > 0 && (
        <Panel title="What it owns">
          <Muted>{EVIDENCE_EXPLAINED}</Muted>
          <Diagram report={report} />
        </Panel>
      )}
      <TablePanel
        title="Buckets"
        columns={bucketColumns}
        rows={buckets}
        complete={complete.buckets}
      />
      <TablePanel
        title="DNS records"
        columns={recordColumns}
        rows={dnsRecords}
        complete={complete.dnsRecords}
      />
      <TablePanel
        title="Modules"
        columns={moduleColumns}
        rows={report.modules}
      />
      <TablePanel
        title="Claims and pools"
        columns={claimColumns}
        rows={report.claims}
      />
      {report.status !== 'absent' && !deletion && (
        <RetirementPanel report={report} />
      )}
      <Columns minWidth={420}>
        {state && <StatePanel state={state} />}
        <TablePanel
          title="Outputs"
          columns={outputColumns}
          rows={report.outputs}
        />
      </Columns>
      <Timeline cluster={report.cluster} namespace={report.namespace} />
    </Rows>
  );
}
