import Divider from '@mui/material/Divider';
import type { AppReport } from 'backstage-plugin-tofu-workspace-common';
import { Disclosure } from '../display/Disclosure';
import { Columns, Panel, Rows } from '../display/layout';
import { Muted } from '../display/text';
import { Checklist } from './Checklist';
import { Commands } from './Commands';
import { ResourceList } from './ResourceList';
import { STAGE_LABELS } from './StageButtons';
import { Verdict } from './Verdict';

/** Why the stage that would follow is not offered. */
function ClosedStage({ report }: { report: AppReport }): JSX.Element | null {
  const { nextStage, phase, stages, keepsBackups } = report.decommission;
  const needsPrepare =
    phase !== 'prepared' && !keepsBackups && report.buckets.length > 0;
  const stage = nextStage ?? (needsPrepare ? 'prepare' : 'destroy');
  return stages[stage].offered ? null : (
    <Muted>
      “{STAGE_LABELS[stage]}” is not offered. {stages[stage].reason}
    </Muted>
  );
}

export function RetirementPanel(props: { report: AppReport }): JSX.Element {
  const { decommission, complete } = props.report;
  const { checks, removes, leaves, keepBackupsAdvice } = decommission;
  const passed = checks.filter(check => check.result === 'passed');
  const open = checks.filter(check => check.result !== 'passed');
  const known = complete.buckets && complete.dnsRecords;
  return (
    <Panel title="Retirement">
      <Rows gap={0.5}>
        <Verdict report={props.report} />
        <ClosedStage report={props.report} />
      </Rows>
      {open.length > 0 && <Checklist checks={open} />}
      {passed.length > 0 && (
        <Disclosure
          summary={`${passed.length} of ${checks.length} checks passed`}
        >
          <Checklist checks={passed} />
        </Disclosure>
      )}
      <Divider />
      <Columns>
        <ResourceList
          label="The destroy removes"
          resources={removes}
          complete={known}
        />
        <ResourceList
          label="It leaves behind"
          resources={leaves}
          complete={known}
        />
      </Columns>
      {keepBackupsAdvice && (
        <Disclosure summary={keepBackupsAdvice.title}>
          <Rows gap={1}>
            <div>{keepBackupsAdvice.text}</div>
            <Commands commands={keepBackupsAdvice.commands} />
          </Rows>
        </Disclosure>
      )}
    </Panel>
  );
}
