import type { AppReport } from 'backstage-plugin-tofu-workspace-common';
import { Checklist, CheckTitle } from '../decommission/Checklist';
import { Verdict } from '../decommission/Verdict';
import { Disclosure } from '../display/Disclosure';
import { Indicator } from '../display/Indicator';
import { Field } from '../display/layout';
import { CHECK_LOOKS } from '../display/looks';
import { ShortList } from './ShortList';

export function RetirementSummary(props: { report: AppReport }): JSX.Element {
  const { checks } = props.report.decommission;
  const open = [
    ...checks.filter(check => check.result === 'failed'),
    ...checks.filter(check => check.result === 'unknown'),
  ];
  return (
    <Field label="Retirement">
      <Verdict report={props.report} />
      <ShortList
        items={open.map(check => (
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
