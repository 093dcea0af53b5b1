import type { WorkspaceError } from 'backstage-plugin-tofu-workspace-common';
import { failureKindOf } from '../failures/failureKinds';
import type { App } from './App';

/** The Workspace's failure, or else its composite's. */
export function explainError(app: App): WorkspaceError | undefined {
  const failure = [app.workspace, ...app.composites].find(
    fact => fact?.failure,
  )?.failure;
  if (!failure) {
    return undefined;
  }
  const { code, summary, cause, nextStep } = failureKindOf(failure.code);
  // On a shared state, OpenTofu's errors name the other app's resources.
  const shared = app.stateSharedWith.length > 0;
  return {
    code,
    summary,
    cause,
    nextStep: app.deletingSince
      ? 'The deletion is under way, so follow one of its ways out.'
      : nextStep,
    text: shared
      ? 'The text is withheld, because the state is shared and it can name another app’s resources.'
      : failure.text,
  };
}
