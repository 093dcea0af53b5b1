import type { ReadinessCheck } from 'backstage-plugin-tofu-workspace-common';
import { Indicator } from '../display/Indicator';
import { Inline, Items, Rows } from '../display/layout';
import { CHECK_LOOKS } from '../display/looks';
import { Age, Code, Muted, Strong } from '../display/text';
import { RelatedApps } from '../links/RelatedApps';
import { Commands } from './Commands';

/** A title states the goal, so without its result "The guard is off" would read as a fact. */
export function CheckTitle({ check }: { check: ReadinessCheck }): JSX.Element {
  return (
    <>
      {check.result !== 'passed' && `${CHECK_LOOKS[check.result].label}: `}
      {check.title}
    </>
  );
}

function Check({ check }: { check: ReadinessCheck }): JSX.Element {
  return (
    <Indicator look={CHECK_LOOKS[check.result]}>
      <Rows gap={0.25}>
        <Inline spread>
          <Strong>
            <CheckTitle check={check} />
          </Strong>
          {check.asOf && (
            <Muted>
              <Age of={check.asOf} />
            </Muted>
          )}
        </Inline>
        <Muted>{check.evidence}</Muted>
        {check.nextStep && (
          <div>
            <b>Next:</b> {check.nextStep}
          </div>
        )}
        {check.attestable && (
          <div>
            To vouch for this in the template, give <Code>{check.id}</Code>.
          </div>
        )}
        <RelatedApps apps={check.related} />
        <Commands commands={check.commands} />
      </Rows>
    </Indicator>
  );
}

export function Checklist(props: { checks: ReadinessCheck[] }): JSX.Element {
  return (
    <Items gap={1.5}>
      {props.checks.map(check => (
        <Check key={check.id} check={check} />
      ))}
    </Items>
  );
}
