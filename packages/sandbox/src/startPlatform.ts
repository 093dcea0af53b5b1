import { appendFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type Gitea, startGitea } from './gitea/startGitea';
import { type AppLayout, DEFAULT_ENVIRONMENT } from './gitops/appFiles';
import { layOutRepository } from './gitops/layOutRepository';
import { type AgeKey, generateAgeKey } from './gitops/sops';
import {
  type ControlPlane,
  startControlPlane,
} from './kubernetes/startControlPlane';
import { REGION } from './minio/Buckets';
import { type Minio, startMinio } from './minio/startMinio';
import { type Netbird, startNetbird } from './netbird/startNetbird';
import { Scope, type Stoppable } from './process/Scope';
import { startSimulator } from './simulator/startSimulator';

const STATE_BUCKET = 'crossplane-workspaces';

export interface PlatformOptions {
  /** The repository's apps. Each environment that they name gets a cluster. */
  apps?: AppLayout[];
  /** Off, nothing acts on the repository or on any custom resource. */
  simulator?: boolean;
  giteaPort?: number;
  logDir?: string;
}

export interface Platform extends Stoppable {
  /** By the name of their environment. There is always `talos`. */
  clusters: Record<string, ControlPlane>;
  gitea: Gitea;
  /** The GitOps repository, as `owner/name`. */
  repo: string;
  minio: Minio;
  netbird: Netbird;
  ageKey: AgeKey;
}

/** Starts everything but the portal: clusters, GitOps repository, stores and the simulator. */
export function startPlatform(
  options: PlatformOptions = {},
): Promise<Platform> {
  const { apps = [], simulator = true, giteaPort } = options;
  const environments = [
    ...new Set([
      DEFAULT_ENVIRONMENT,
      ...apps.flatMap(app => app.environment ?? []),
    ]),
  ];
  return Scope.open(async scope => {
    const logDir = options.logDir ?? (await scope.tempDir('logs'));
    for (const name of environments)
      await mkdir(join(logDir, name), { recursive: true });
    const [gitea, minio, netbird, ...planes] = await scope.addAll<
      [Gitea, Minio, Netbird, ...ControlPlane[]]
    >(
      startGitea({ port: giteaPort, logDir }),
      startMinio({ logDir }),
      startNetbird(),
      ...environments.map(name =>
        startControlPlane({ controllers: true, logDir: join(logDir, name) }),
      ),
    );
    const clusters = Object.fromEntries(
      environments.map((name, index) => [name, planes[index]]),
    );

    const ageKey = await generateAgeKey();
    const repo = await gitea.createRepo('gitops', { isPrivate: false });
    const files = await layOutRepository({
      recipient: ageKey.recipient,
      apps,
      environments: Object.fromEntries(environments.map(name => [name, {}])),
      site: {
        'state.endpoint': minio.endpoint,
        'state.region': REGION,
        'state.bucket': STATE_BUCKET,
        'stores.hetzner.endpoint': minio.endpoint,
        'stores.hetzner.region': REGION,
        'stores.backblaze.endpoint': minio.endpoint,
        'dns.zoneId': netbird.zoneId,
        'dns.managementUrl': netbird.url,
      },
    });
    await gitea.push(repo, files, { message: 'Add the platform and its apps' });
    await minio.createBucket(STATE_BUCKET);

    for (const name of simulator ? environments : []) {
      const logFile = join(logDir, name, 'simulator.log');
      scope.add(
        await startSimulator({
          client: clusters[name].admin,
          minio,
          netbird,
          git: {
            gitea,
            repo,
            path: `./k8s/clusters/${name}`,
            identity: ageKey.identity,
          },
          log: message =>
            appendFileSync(logFile, `${new Date().toISOString()} ${message}\n`),
        }),
      );
    }
    return { clusters, gitea, repo, minio, netbird, ageKey, stop: scope.stop };
  });
}
