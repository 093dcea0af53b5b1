import type {
  AppReport,
  Decommission,
} from 'backstage-plugin-tofu-workspace-common';
import { Indicator } from '../display/Indicator';
import { Inline } from '../display/layout';
import { VERDICT_LOOKS } from '../display/looks';
import { Muted } from '../display/text';
import { StageButtons } from './StageButtons';

function situation({ phase, verdict, keepsBackups }: Decommission): string {
  if (phase === 'destroying') return 'The workspace is being destroyed.';
  if (keepsBackups) return 'Nothing will be destroyed: the backups stay.';
  if (phase === 'prepared') return 'Retirement has begun.';
  return phase === 'active' && verdict === 'blocked'
    ? 'This is normal for an app in use.'
    : '';
}

/** Whether the app can be retired, beside the links to what comes next. */
export function Verdict({ report }: { report: AppReport }): JSX.Element {
  return (
    <Inline spread>
      <Inline>
        <Indicator look={VERDICT_LOOKS[report.decommission.verdict]} strong />
        <Muted>{situation(report.decommission)}</Muted>
      </Inline>
      <Inline>
        <StageButtons report={report} />
      </Inline>
    </Inline>
  );
}
