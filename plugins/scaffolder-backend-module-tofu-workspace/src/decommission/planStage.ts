import { ConflictError } from '@backstage/errors';
import { kustomizationOf } from '../kustomize/Kustomization';
import type { Repository } from '../repository/Repository';
import { describeDone, describeStage } from './description/describeStage';
import { checkReach } from './guards/checkReach';
import { checkVerdict } from './guards/checkVerdict';
import { cancelled, destroyed, prepared } from './patches/editPatches';
import { progressOf } from './patches/stagePatches';
import { removeOverlay } from './removal/removeOverlay';
import type { StageRequest } from './StageRequest';

type Progress = ReturnType<typeof progressOf>;

const RESULT_OF = {
  prepare: 'prepared',
  destroy: 'destroyed',
  cancel: 'none',
  remove: undefined,
} as const;

/** The cluster lags behind Git, so it alone cannot tell that a stage is out of order. */
function outOfOrder(
  { stage, report }: StageRequest,
  progress: Progress,
): string | undefined {
  if (stage === 'remove') {
    return progress === 'destroyed'
      ? undefined
      : 'does not hold the edit of destroy. Merge that pull request first. An app that never had a workspace is removed by hand.';
  }
  if (progress === 'destroyed') {
    return 'already holds the edit of destroy, which cannot be undone from here. The next stage is remove.';
  }
  if (stage === 'cancel') {
    return undefined;
  }
  if (progress === 'partial') {
    return 'holds only one of the two patches of prepare. Run cancel, then prepare again.';
  }
  const skipsPrepare =
    report.buckets.length === 0 || report.decommission.keepsBackups;
  return stage === 'destroy' && progress === 'none' && !skipsPrepare
    ? 'does not hold the edit of prepare, or it was cancelled. Merge prepare first.'
    : undefined;
}

/** Plans one stage's edits and gives the pull request's description, or refuses. */
export async function planStage(
  repository: Repository,
  request: StageRequest,
): Promise<string> {
  const { stage, target, workspace } = request;
  const kustomization = kustomizationOf(repository, target.overlay);
  const progress = progressOf(kustomization);
  if (progress === RESULT_OF[stage]) {
    return describeDone(request);
  }

  checkVerdict(request);
  const problem = outOfOrder(request, progress);
  if (problem) {
    throw new ConflictError(
      `Cannot ${stage}: ${kustomization.path} ${problem}`,
    );
  }

  if (stage === 'remove') {
    return describeStage(request, await removeOverlay(repository, request));
  }
  if (stage !== 'cancel') {
    checkReach(repository, request);
  }
  const edit = { prepare: prepared, destroy: destroyed, cancel: cancelled };
  repository.write(kustomization.path, edit[stage](kustomization, workspace));
  return describeStage(request, []);
}
