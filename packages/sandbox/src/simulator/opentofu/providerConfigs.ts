import { kinds } from '../../kubernetes/kinds';
import { condition } from '../conditions';
import type { Pass } from '../Pass';

export const CONFIG_LABEL = 'crossplane.io/provider-config';

/** Keeps a ProviderConfig while it has users, whom the provider counts by name across all namespaces. */
export async function providerConfigs(pass: Pass): Promise<void> {
  for (const config of await pass.list(kinds.providerConfig)) {
    const { name, deletionTimestamp } = config.metadata;
    const { length: users } = await pass.client.list(
      kinds.providerConfigUsage,
      {
        labelSelector: `${CONFIG_LABEL}=${name}`,
      },
    );
    const keep = !deletionTimestamp || users > 0;
    await pass.setFinalizer(config, 'in-use.crossplane.io', keep);
    if (!keep) continue;
    const terminating = deletionTimestamp
      ? [
          condition(
            'Terminating',
            true,
            'InUse',
            'Blocking deletion while usages still exist',
          ),
        ]
      : [];
    await pass.setStatus(config, terminating, { users: users || null });
    if (deletionTimestamp) pass.retry = true;
  }
}
