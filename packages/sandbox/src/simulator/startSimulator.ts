import { randomBytes } from 'node:crypto';
import type { GiteaClient } from '../gitea/GiteaClient';
import { FLUX_NAMESPACE, fluxKustomization } from '../gitops/appFiles';
import { kinds } from '../kubernetes/kinds';
import type { KubeClient } from '../kubernetes/KubeClient';
import { ref } from '../kubernetes/objects';
import type { Minio } from '../minio/startMinio';
import type { Netbird } from '../netbird/startNetbird';
import { Scope, type Stoppable } from '../process/Scope';
import { composites } from './crossplane/composites';
import { startUsageWebhook } from './crossplane/startUsageWebhook';
import { usages } from './crossplane/usages';
import { externalSecrets } from './externalSecrets';
import { Flux } from './flux/Flux';
import { GitSource } from './flux/GitSource';
import { gateway } from './gateway';
import { k8up } from './k8up';
import { providerConfigs } from './opentofu/providerConfigs';
import { workspaces } from './opentofu/workspaces';
import { type Log, repeat } from './repeat';
import { runControllers } from './runControllers';

export interface SimulatorOptions {
  /** Of a control plane that runs its controllers. */
  client: KubeClient;
  minio: Minio;
  netbird: Netbird;
  /** Flux starts from `path` on the main branch, and decrypts with the age `identity`. */
  git: { gitea: GiteaClient; repo: string; path: string; identity: string };
  log: Log;
}

/** Plays Flux, Crossplane, provider-opentofu, External Secrets, k8up and a gateway for one cluster. */
export function startSimulator({
  client,
  minio,
  netbird,
  git,
  log,
}: SimulatorOptions): Promise<Stoppable> {
  return Scope.open(async scope => {
    scope.add(await startUsageWebhook(client));
    const controllers = [
      externalSecrets({
        's3-access-key-id': minio.accessKeyId,
        's3-secret-access-key': minio.secretAccessKey,
        'b2-key-id': randomBytes(12).toString('hex'),
        'b2-application-key': randomBytes(16).toString('hex'),
        token: netbird.token,
      }),
      k8up,
      gateway,
      composites(),
      workspaces({ store: minio, zone: netbird }),
      providerConfigs,
      usages,
    ];
    scope.add(runControllers(client, controllers, log));

    await client.apply(ref(kinds.namespace, FLUX_NAMESPACE));
    await client.apply(fluxKustomization(FLUX_NAMESPACE, git.path));
    const source = new GitSource(
      git.gitea,
      git.repo,
      await scope.tempDir('flux'),
    );
    const flux = new Flux(client, source, git.identity, log);
    scope.add(repeat(1000, log, () => flux.sync()));
    return scope;
  });
}
