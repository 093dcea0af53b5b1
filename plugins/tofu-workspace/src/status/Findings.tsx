import type { Finding } from 'backstage-plugin-tofu-workspace-common';
import { Indicator } from '../display/Indicator';
import { Items, Panel } from '../display/layout';
import { SEVERITY_LOOKS } from '../display/looks';
import { Code, Muted, Strong } from '../display/text';
import { RelatedApps } from '../links/RelatedApps';

export function Findings({ findings }: { findings: Finding[] }): JSX.Element {
  return (
    <Panel title="Findings">
      <Items gap={2}>
        {findings.map((finding, index) => (
          <Indicator key={index} look={SEVERITY_LOOKS[finding.severity]}>
            <Strong>{finding.title}</Strong>
            <div>{finding.detail}</div>
            <div>
              <b>Fix:</b> {finding.fix}
            </div>
            <RelatedApps apps={finding.related} />
            <Muted>
              <Code>{finding.code}</Code>
            </Muted>
          </Indicator>
        ))}
      </Items>
    </Panel>
  );
}
