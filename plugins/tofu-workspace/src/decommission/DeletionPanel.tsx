import type {
  AppReport,
  Deletion,
} from 'backstage-plugin-tofu-workspace-common';
import { Field, Items, Panel, Rows } from '../display/layout';
import { Notice } from '../display/Notice';
import { Age, Strong } from '../display/text';
import { Commands } from './Commands';
import { ResourceList } from './ResourceList';

interface Props {
  report: AppReport;
  deletion: Deletion;
}

/** How long a deletion has run, and why it has not finished. */
export function DeletionNotice({ report, deletion }: Props): JSX.Element {
  const stuck = report.status === 'stuck';
  return (
    <Notice
      severity={stuck ? 'error' : 'info'}
      title={
        <>
          The deletion began <Age of={deletion.since} />
          {stuck && ' and is stuck'}
        </>
      }
    >
      <div>{deletion.cause}</div>
    </Notice>
  );
}

export function DeletionPanel({ report, deletion }: Props): JSX.Element {
  const { buckets, dnsRecords } = report.complete;
  return (
    <Panel title="Deletion">
      <DeletionNotice report={report} deletion={deletion} />
      <ResourceList
        label="At stake"
        resources={deletion.atStake}
        complete={buckets && dnsRecords}
      />
      {deletion.waysOut.length > 0 && (
        <Field label={report.status === 'stuck' ? 'Ways out' : 'What to do'}>
          <Items gap={2}>
            {deletion.waysOut.map(advice => (
              <Rows key={advice.title} gap={0.5}>
                <Strong>{advice.title}</Strong>
                <div>{advice.text}</div>
                <Commands commands={advice.commands} />
              </Rows>
            ))}
          </Items>
        </Field>
      )}
    </Panel>
  );
}
