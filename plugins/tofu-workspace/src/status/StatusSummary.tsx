import type {
  AppReport,
  Freshness,
} from 'backstage-plugin-tofu-workspace-common';
import { Indicator } from '../display/Indicator';
import { Rows } from '../display/layout';
import { STATUS_LOOKS } from '../display/looks';
import { Notice } from '../display/Notice';
import { Age, Muted } from '../display/text';

const PROBLEMS = {
  forbidden: 'The portal may not read',
  stale: 'The portal has lost its view of',
  syncing: 'The portal is still reading',
};

function FreshnessNotice({ asOf, problems }: Freshness): JSX.Element {
  return (
    <Notice severity="warning" title="The view of the cluster is not current">
      {Object.entries(PROBLEMS).map(([state, words]) => {
        const kinds = [
          ...new Set(
            problems.filter(it => it.state === state).map(it => it.kind),
          ),
        ];
        const more =
          kinds.length > 4 ? ` and ${kinds.length - 3} more kinds` : '';
        return (
          kinds.length > 0 && (
            <div key={state}>
              {words}: {kinds.slice(0, more ? 3 : 4).join(', ')}
              {more}.
            </div>
          )
        );
      })}
      <div>
        {asOf && (
          <>
            The oldest data was current <Age of={asOf} />.{' '}
          </>
        )}
        If this lasts, tell your platform team.
      </div>
    </Notice>
  );
}

/** The status, why, and whether the evidence for it is current. */
export function StatusSummary({ report }: { report: AppReport }): JSX.Element {
  return (
    <>
      <div role="status">
        <Rows gap={0.25}>
          <Indicator look={STATUS_LOOKS[report.status]} strong />
          {!report.deletion?.cause.includes(report.statusReason) && (
            <Muted>{report.statusReason}</Muted>
          )}
        </Rows>
      </div>
      {!report.freshness.live && <FreshnessNotice {...report.freshness} />}
    </>
  );
}
