import { stringifyEntityRef } from '@backstage/catalog-model';
import { usePermission } from '@backstage/plugin-permission-react';
import {
  appDecommissionPermission,
  type AppReport,
  type DecommissionStage,
} from 'backstage-plugin-tofu-workspace-common';
import { useContext } from 'react';
import { Muted } from '../display/text';
import { AppEntityContext } from '../links/AppEntityContext';
import { TemplateButton } from '../links/TemplateButton';

export const STAGE_LABELS: Record<DecommissionStage, string> = {
  prepare: 'Prepare to retire',
  destroy: 'Destroy the workspace',
  remove: 'Remove the app',
  cancel: 'Cancel the retirement',
};

/** Links to the pull requests that the cluster allows now. */
export function StageButtons({ report }: { report: AppReport }): JSX.Element {
  const entity = useContext(AppEntityContext);
  const permission = usePermission({
    permission: appDecommissionPermission,
    resourceRef: entity && stringifyEntityRef(entity),
  });
  const { nextStage, phase, stages } = report.decommission;
  // The action also allows `cancel` earlier, when Git is ahead of the cluster.
  const offered: DecommissionStage[] = nextStage ? [nextStage] : [];
  if (phase === 'prepared' && stages.cancel.offered) offered.push('cancel');

  // Only a courtesy: the template's action checks the permission itself.
  const denied =
    entity && !permission.loading && !permission.error && !permission.allowed;
  if (denied && offered.length > 0) {
    return <Muted>You may not retire this app.</Muted>;
  }
  return (
    <>
      {offered.map(stage => (
        <TemplateButton
          key={stage}
          template="retireApp"
          fields={{
            app: report.namespace,
            // Empty rather than left out: the form's default could be another environment.
            environment: report.environment ?? '',
            stage,
          }}
        >
          {STAGE_LABELS[stage]}
        </TemplateButton>
      ))}
    </>
  );
}
