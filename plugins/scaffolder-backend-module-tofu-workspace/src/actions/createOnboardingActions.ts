import type { Config } from '@backstage/config';
import type { TemplateAction } from '@backstage/plugin-scaffolder-node';
import { readLayoutSettings } from '../layout/settings';
import { createAddBackupsAction } from './createAddBackupsAction';
import { createAddEnvironmentAction } from './createAddEnvironmentAction';
import { createAddWorkspaceAction } from './createAddWorkspaceAction';
import { createAnnotateEntityAction } from './createAnnotateEntityAction';
import { createAppAction } from './createAppAction';
import { createSecretAction } from './createSecretAction';

/** The actions that add to a GitOps repository. */
export function createOnboardingActions(options: {
  config: Config;
}): TemplateAction<any, any>[] {
  const settings = readLayoutSettings(options.config);
  return [
    createAddWorkspaceAction(settings),
    createAddBackupsAction(settings),
    createSecretAction(settings),
    createAppAction(settings),
    createAddEnvironmentAction(settings),
    createAnnotateEntityAction(settings),
  ];
}
