import type { AppReport } from 'backstage-plugin-tofu-workspace-common';
import { DeletionNotice } from '../decommission/DeletionPanel';
import { Indicator } from '../display/Indicator';
import { Rows } from '../display/layout';
import { SEVERITY_LOOKS } from '../display/looks';
import { ErrorNotice } from '../status/ErrorNotice';
import { NoWorkspaceActions } from '../status/NoWorkspaceActions';
import { StatusSummary } from '../status/StatusSummary';
import { OwnedResources } from './OwnedResources';
import { RetirementSummary } from './RetirementSummary';
import { ShortList } from './ShortList';

/** Is it healthy, what does it own, can it be retired. */
export function AppSummary({ report }: { report: AppReport }): JSX.Element {
  const { deletion, error, buckets, dnsRecords } = report;
  const absent = report.status === 'absent';
  const problems = report.findings.filter(it => it.severity !== 'info');
  return (
    <Rows>
      <StatusSummary report={report} />
      {deletion && <DeletionNotice report={report} deletion={deletion} />}
      {deletion && deletion.waysOut.length > 0 && (
        <div>
          <b>Next:</b> open the details to see what you can do.
        </div>
      )}
      {error && !deletion && <ErrorNotice error={error} />}
      {problems.length > 0 && (
        <ShortList
          items={problems.map((finding, index) => (
            <Indicator key={index} look={SEVERITY_LOOKS[finding.severity]}>
              {finding.title}
            </Indicator>
          ))}
        />
      )}
      {(!absent || buckets.length + dnsRecords.length > 0) && (
        <OwnedResources report={report} />
      )}
      {absent && <NoWorkspaceActions report={report} />}
      {!absent && !deletion && <RetirementSummary report={report} />}
    </Rows>
  );
}
