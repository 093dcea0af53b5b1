import { randomBytes } from 'node:crypto';
import { appList, DEFAULT_ENVIRONMENT } from '../gitops/appFiles';
import { encryptSecret } from '../gitops/sops';
import { kinds } from '../kubernetes/kinds';
import { ref } from '../kubernetes/objects';
import { waitFor } from '../process/waitFor';
import { conditionOf, isTrue } from '../simulator/conditions';
import type { Platform } from '../startPlatform';
import { demoApps } from './demoApps';
import { createPools } from './pools';
import { recordBackups } from './recordBackups';

const PATIENCE = { timeoutMs: 300_000, intervalMs: 500 };

/** Brings each demo app to its state, the way that it would get there in earnest. */
export async function seedDemo({
  clusters,
  gitea,
  repo,
  minio,
  ageKey,
}: Platform): Promise<void> {
  for (const app of demoApps.filter(each => each.workspace)) {
    const { admin } = clusters[app.environment ?? DEFAULT_ENVIRONMENT];
    const composite = ref(kinds.tofuWorkspace, 'workspace', app.name);
    await waitFor(
      `${app.name} to be ready`,
      async () => isTrue(await admin.get(composite), 'Ready'),
      PATIENCE,
    );
  }
  const { admin } = clusters[DEFAULT_ENVIRONMENT];
  await recordBackups(admin, minio);

  await gitea.push(
    repo,
    {
      'k8s/apps/billing/talos/workspace/secret-workspace.yaml':
        await encryptSecret(
          'tofu-encryption',
          { passphrase: randomBytes(32).toString('hex') },
          ageKey.recipient,
        ),
      'k8s/apps/forum/talos': null,
      'k8s/clusters/talos/forum.yaml': null,
      ...appList(
        DEFAULT_ENVIRONMENT,
        demoApps.filter(app => app.name !== 'forum'),
      ),
    },
    { message: "Replace billing's passphrase, and delete forum" },
  );
  await createPools(admin);

  const failures = { billing: 'decryption failed', forum: 'being terminated' };
  for (const [app, cause] of Object.entries(failures)) {
    const workspace = ref(kinds.workspace, 'workspace', app);
    await waitFor(
      `${app} to fail`,
      async () =>
        conditionOf(await admin.get(workspace), 'Synced')?.message?.includes(
          cause,
        ),
      PATIENCE,
    );
  }
}
