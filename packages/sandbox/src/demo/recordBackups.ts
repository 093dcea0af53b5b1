import { randomBytes } from 'node:crypto';
import { kinds } from '../kubernetes/kinds';
import type { KubeClient } from '../kubernetes/KubeClient';
import type { Buckets } from '../minio/Buckets';
import { condition, mergeConditions } from '../simulator/conditions';

/** Leaves what one successful run of each Schedule would: a Backup, and objects in its bucket. */
export async function recordBackups(
  admin: KubeClient,
  store: Buckets,
): Promise<void> {
  const id = (): string => randomBytes(32).toString('hex');
  for (const { apiVersion, kind, metadata, spec } of await admin.list(
    kinds.schedule,
  )) {
    for (const key of [
      'config',
      `keys/${id()}`,
      `snapshots/${id()}`,
      `data/00/${id()}`,
    ]) {
      await store.putObject(spec.backend.s3.bucket, key, randomBytes(256));
    }
    const { name, namespace, uid = '' } = metadata;
    await admin.apply({
      apiVersion,
      kind: kinds.backup.kind,
      metadata: {
        name: `${name}-backup-${id().slice(0, 5)}`,
        namespace,
        ownerReferences: [{ apiVersion, kind, name, uid }],
      },
      spec: { backend: spec.backend },
      status: {
        started: true,
        finished: true,
        conditions: mergeConditions(
          [],
          [
            condition(
              'Completed',
              true,
              'Succeeded',
              'the job completed successfully',
            ),
          ],
        ),
      },
    });
  }
}
