import type { Advice } from 'backstage-plugin-tofu-workspace-common';
import type { App } from '../App';
import { isOlderThan } from '../Situation';
import { awaitsBucketRemoval } from './awaitsBucketRemoval';
import { bucketNotEmpty } from './bucketNotEmpty';
import type { Cause } from './Cause';
import { dependencyGone } from './dependencyGone';
import { failed } from './failed';
import { foreignFinalizer } from './foreignFinalizer';
import { guarded } from './guarded';
import { namespaceHeld } from './namespaceHeld';
import { overdue } from './overdue';
import { paused } from './paused';
import { running } from './running';
import { usageDeadlock } from './usageDeadlock';

/** Why a deletion has not finished. */
export interface Diagnosis {
  code: string;
  since: string;
  stuck: boolean;
  summary: string;
  cause: string;
  waysOut: Advice[];
}

/** The first that applies is the diagnosis. The last always does. */
export const CAUSES: Cause[] = [
  namespaceHeld,
  paused,
  usageDeadlock,
  dependencyGone,
  guarded,
  bucketNotEmpty,
  awaitsBucketRemoval,
  failed,
  foreignFinalizer,
  overdue,
  running,
];

/** A composite that is applied again takes over its old, terminating Workspace. */
function adoptionNote({ composite, workspace }: App): string {
  return composite && !composite.deletingSince && workspace?.deletingSince
    ? ` Having a ${composite.kind} does not cancel the deletion. Once this Workspace has gone, it makes a new one, with new, empty buckets in place of any that were destroyed.`
    : '';
}

export function diagnose(app: App): Diagnosis | undefined {
  const since = app.deletingSince;
  if (!since) {
    return undefined;
  }
  const { workspace } = app;
  const code = workspace?.failure?.code;
  // A Workspace that destroys nothing is let go before anything is tried, so its last error is past.
  const failure =
    workspace?.orphans && code !== 'policies-unsupported' ? undefined : code;
  const late = isOlderThan(app, since, app.settings.limits.deletionMinutes);

  for (const cause of CAUSES) {
    const diagnosis = cause.diagnose(app, { failure, late });
    if (diagnosis) {
      return {
        code: cause.code,
        since,
        ...diagnosis,
        cause: `${diagnosis.summary} ${diagnosis.cause}${adoptionNote(app)}`,
      };
    }
  }
  return undefined;
}
