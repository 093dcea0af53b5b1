import type { AppReport } from 'backstage-plugin-tofu-workspace-common';
import { StageButtons } from '../decommission/StageButtons';
import { Inline } from '../display/layout';
import { TemplateButton } from '../links/TemplateButton';

/** The cluster cannot tell an app that never had a workspace from one whose workspace was destroyed. */
export function NoWorkspaceActions(props: { report: AppReport }): JSX.Element {
  const { namespace: app, environment } = props.report;
  return (
    <Inline>
      <TemplateButton
        template="addWorkspace"
        fields={{ app, environment }}
        primary
      >
        Add a workspace
      </TemplateButton>
      <StageButtons report={props.report} />
    </Inline>
  );
}
