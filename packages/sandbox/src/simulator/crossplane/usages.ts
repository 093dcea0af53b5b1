import { kinds } from '../../kubernetes/kinds';
import type { KindRef, KubeObject } from '../../kubernetes/objects';
import { condition, observing } from '../conditions';
import type { Pass } from '../Pass';

export const IN_USE = 'crossplane.io/in-use';
export const DELETION_ATTEMPT =
  'usage.crossplane.io/deletion-attempt-with-policy';
const FINALIZER = 'usage.apiextensions.crossplane.io';

export function usagesOf(object: KubeObject, all: KubeObject[]): KubeObject[] {
  return all.filter(
    ({ spec }) =>
      spec.of.kind === object.kind &&
      spec.of.resourceRef?.name === object.metadata.name,
  );
}

/** Plays Crossplane's reconciler of Usages that name their ends. */
export async function usages(pass: Pass): Promise<void> {
  const find = async (
    end?: KindRef & { resourceRef?: { name: string } },
  ): Promise<KubeObject | undefined> =>
    end?.resourceRef && pass.find(end, end.resourceRef.name);

  for (const usage of await pass.list(kinds.usage)) {
    const used = await find(usage.spec.of);
    if (!usage.metadata.deletionTimestamp) {
      await pass.setFinalizer(usage, FINALIZER, true);
      await adopt(pass, usage, await find(usage.spec.by));
      if (!used) continue;
      await pass.patch(used, { metadata: { labels: { [IN_USE]: 'true' } } });
      await pass.setStatus(usage, [
        observing(usage, condition('Ready', true, 'Available')),
      ]);
      continue;
    }

    const composed = usage.metadata.labels?.['crossplane.io/composite'];
    if (composed && (await find(usage.spec.by))) continue;
    const isLast =
      used && usagesOf(used, await pass.list(kinds.usage)).length === 1;
    if (isLast)
      await pass.patch(used, { metadata: { labels: { [IN_USE]: null } } });
    await pass.setFinalizer(usage, FINALIZER, false);
    if (
      isLast &&
      usage.spec.replayDeletion &&
      used.metadata.annotations?.[DELETION_ATTEMPT]
    ) {
      await pass.delete(used);
    }
  }
}

/** The user becomes a second owner, so the Usage outlives its composite. */
async function adopt(
  pass: Pass,
  usage: KubeObject,
  user?: KubeObject,
): Promise<void> {
  const owners = usage.metadata.ownerReferences ?? [];
  if (!user || owners.some(owner => owner.uid === user.metadata.uid)) return;
  const {
    apiVersion,
    kind,
    metadata: { name, uid },
  } = user;
  await pass.patch(usage, {
    metadata: {
      resourceVersion: usage.metadata.resourceVersion,
      ownerReferences: [...owners, { apiVersion, kind, name, uid }],
    },
  });
}
