import type { AppReport } from 'backstage-plugin-tofu-workspace-common';
import { Checklist, CheckTitle } from '../decommission/Checklist';
import { Verdict } from '../decommission/Verdict';
import { Disclosure } from '../display/Disclosure';
import { Indicator } from '../display/Indicator';
import { Field } from '../display/layout';
import { CHECK_LOOKS } from '../display/looks';
import { Muted } from '../display/text';
import { ShortList } from './ShortList';

const list = new Intl.ListFormat('en');

/** The ids of the checks that `safeguardsOf` stands for. */
const SAFEGUARD = /^(backups-stopped$|guard-off-|bucket-empty:)/;

/** What blocks an app that is simply in use, in calmer words than its unmet checks. */
function safeguardsOf({ buckets, decommission }: AppReport): string {
  if (decommission.nextStage !== 'prepare') return '';
  const reasons = {
    'backups are scheduled': buckets.some(it =>
      it.schedules.some(schedule => schedule.cron),
    ),
    'the guard is on': buckets.some(it => it.guard === 'on'),
    'its buckets hold data': buckets.some(it => it.empty === false),
  };
  return list.format(
    Object.entries(reasons).flatMap(([words, holds]) => (holds ? [words] : [])),
  );
}

export function RetirementSummary(props: { report: AppReport }): JSX.Element {
  const { checks } = props.report.decommission;
  const open = [
    ...checks.filter(check => check.result === 'failed'),
    ...checks.filter(check => check.result === 'unknown'),
  ];
  const safeguards = safeguardsOf(props.report);
  const listed = open.filter(({ id }) => !(safeguards && SAFEGUARD.test(id)));
  return (
    <Field label="Retirement">
      <Verdict report={props.report} />
      {safeguards && <Muted>Why: {safeguards}.</Muted>}
      <ShortList
        items={listed.map(check => (
          <Indicator key={check.id} look={CHECK_LOOKS[check.result]}>
            <CheckTitle check={check} />
          </Indicator>
        ))}
      />
      {checks.length > 0 && (
        <Disclosure
          summary={`Checklist: ${checks.length - open.length} of ${checks.length} passed`}
        >
          <Checklist checks={checks} />
        </Disclosure>
      )}
    </Field>
  );
}
