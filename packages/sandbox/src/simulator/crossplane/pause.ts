import type { KubeObject } from '../../kubernetes/objects';
import { condition, observing } from '../conditions';
import type { Pass } from '../Pass';

/** Reports a paused object as such. It comes before deletion, so a paused object stays. */
export async function reportIfPaused(
  pass: Pass,
  object: KubeObject,
): Promise<boolean> {
  const paused =
    object.metadata.annotations?.['crossplane.io/paused'] === 'true' ||
    object.spec?.managementPolicies?.length === 0;
  if (paused) {
    await pass.setStatus(object, [
      observing(object, condition('Synced', false, 'ReconcilePaused')),
    ]);
  }
  return paused;
}
