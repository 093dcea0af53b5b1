import type {
  AppReport,
  Decommission,
} from 'backstage-plugin-tofu-workspace-common';
import { Indicator } from '../display/Indicator';
import { Inline } from '../display/layout';
import { VERDICT_LOOKS } from '../display/looks';
import { Muted } from '../display/text';
import { StageButtons } from './StageButtons';

const WHILE_IN_USE = {
  ready: 'It is in use, but nothing would stand in the way.',
  blocked: 'This is normal for an app in use.',
  unknown: '',
};

function situation({
  phase,
  verdict,
  keepsBackups,
  nextStage,
}: Decommission): string {
  if (keepsBackups) return 'Nothing will be destroyed: the backups stay.';
  if (verdict === 'unknown' && nextStage === 'destroy') {
    return 'A person has to vouch for the unknown checks.';
  }
  if (phase === 'prepared') return 'Retirement has begun.';
  return phase === 'active' ? WHILE_IN_USE[verdict] : '';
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
