import type { AppReport } from 'backstage-plugin-tofu-workspace-common';
import { StageButtons } from '../decommission/StageButtons';
import { Inline } from '../display/layout';
import { TemplateButton } from '../links/TemplateButton';

export function NoWorkspaceActions(props: {
  report: AppReport;
}): JSX.Element | null {
  const { namespace: app, environment, deletion, decommission } = props.report;
  if (deletion) return null;
  return (
    <Inline>
      <TemplateButton
        template="addWorkspace"
        fields={{ app, environment }}
        primary={!decommission.nextStage}
      >
        Add a workspace
      </TemplateButton>
      <StageButtons report={props.report} />
    </Inline>
  );
}
