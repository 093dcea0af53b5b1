import type { App } from '../App';
import { hasSeveralWorkspaces } from '../resources/hasSeveralWorkspaces';
import { failed, unknown, type Check, type Outcome } from './Check';

function obstacleOf(app: App): Outcome | undefined {
  const { composite, workspace, settings } = app;
  if (!composite && !workspace) {
    return failed(
      'The app has no workspace, so there is nothing to destroy.',
      'If it was just destroyed, only its manifests are left to remove.',
    );
  }
  if (app.deletingSince) {
    return failed(
      'The deletion has already begun.',
      'Follow it until the Workspace is gone.',
    );
  }
  if (hasSeveralWorkspaces(app)) {
    return failed(
      'The namespace has more than one workspace, and the portal retires only one.',
      'Ask the platform team to retire the others first.',
    );
  }
  if (!app.namespaceFact) {
    return unknown(
      'The portal does not see the Namespace, so it cannot tell whether that is being deleted.',
      'Try again in a moment.',
    );
  }
  if (!composite) {
    return failed(
      `No ${settings.workspace.kind} owns the Workspace, so removing one from Git would destroy nothing.`,
      'Ask the platform team where the Workspace comes from.',
    );
  }
  return workspace
    ? undefined
    : failed(
        'Crossplane has not created the Workspace, so what the app owns is not known.',
        'Wait for it, or fix the error that keeps it from being composed.',
      );
}

export const workspacePresent: Check = {
  code: 'workspace-present',
  needs: ['composites', 'workspaces'],
  when: 'always',
  run(app) {
    const obstacle = obstacleOf(app);
    return obstacle
      ? [{ title: 'There is one workspace to destroy', ...obstacle }]
      : [];
  },
};
