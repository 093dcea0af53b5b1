import type { Decommission } from 'backstage-plugin-tofu-workspace-common';
import { Indicator } from '../display/Indicator';
import { Inline } from '../display/layout';
import { VERDICT_LOOKS } from '../display/looks';
import { Muted } from '../display/text';

function situation({ phase, verdict, keepsBackups }: Decommission): string {
  if (phase === 'destroying') return 'The workspace is being destroyed.';
  if (keepsBackups) return 'Nothing will be destroyed: the backups stay.';
  if (phase === 'prepared') return 'Retirement has begun.';
  return phase === 'active' && verdict === 'blocked'
    ? 'This is normal for an app in use.'
    : '';
}

export function Verdict(props: { decommission: Decommission }): JSX.Element {
  return (
    <Inline>
      <Indicator look={VERDICT_LOOKS[props.decommission.verdict]} strong />
      <Muted>{situation(props.decommission)}</Muted>
    </Inline>
  );
}
