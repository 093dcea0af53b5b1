import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { demoApps } from '../demo/demoApps';
import { installPoolKinds } from '../demo/pools';
import { seedDemo } from '../demo/seedDemo';
import { DEFAULT_ENVIRONMENT } from '../gitops/appFiles';
import { buildApp } from '../portal/buildApp';
import { startPortal } from '../portal/startPortal';
import { startPlatform } from '../startPlatform';
import type { StartOptions } from './readOptions';
import type { SandboxEnv } from './SandboxEnv';

/**
 * Starts the platform, the demo and the portal, and writes `env.json`. They
 * run until this process ends. Secrets go to `tempDir`.
 */
export async function startSandbox(
  { stateDir, port, giteaPort, guest, simulator }: StartOptions,
  tempDir: string,
  progress: (step: string) => void,
): Promise<{ env: SandboxEnv; portalExited: Promise<void> }> {
  const logDir = join(stateDir, 'logs');
  await rm(logDir, { recursive: true, force: true });
  await mkdir(logDir, { recursive: true });
  const appDir = join(tempDir, 'app');

  progress('Starting two clusters, Gitea and MinIO');
  const built = buildApp(appDir, () => progress('Building the frontend'));
  const [platform] = await Promise.all([
    startPlatform({ apps: demoApps, simulator, giteaPort, logDir }),
    built,
  ]);
  const { clusters, gitea, repo, minio, netbird, ageKey } = platform;
  await Promise.all(
    Object.values(clusters).map(({ admin }) => installPoolKinds(admin)),
  );

  progress(
    simulator
      ? 'Starting the portal and deploying the demo apps'
      : 'Starting the portal',
  );
  const [portal] = await Promise.all([
    startPortal(platform, { port, guest, appDir, logDir }),
    simulator && seedDemo(platform),
  ]);

  const ageKeyFile = join(tempDir, 'age.key');
  await writeFile(ageKeyFile, `${ageKey.identity}\n`, { mode: 0o600 });
  const { endpoint, accessKeyId, secretAccessKey } = minio;
  const { url, token, username, password } = gitea;
  const env: SandboxEnv = {
    portalUrl: portal.url,
    backendUrl: portal.url,
    backendToken: portal.token,
    cluster: DEFAULT_ENVIRONMENT,
    kubeconfig: clusters[DEFAULT_ENVIRONMENT].adminKubeconfig,
    kubeconfigs: Object.fromEntries(
      Object.entries(clusters).map(([name, plane]) => [
        name,
        plane.adminKubeconfig,
      ]),
    ),
    ageKeyFile,
    gitea: { url, token, repo, username, password },
    s3: { endpoint, accessKeyId, secretAccessKey },
    netbird: { url: netbird.url, token: netbird.token, zoneId: netbird.zoneId },
    logDir,
  };
  // Scripts wait for the file to exist, so it must appear whole.
  const draft = join(stateDir, 'env.draft');
  await writeFile(draft, `${JSON.stringify(env, undefined, 2)}\n`, {
    mode: 0o600,
  });
  await rename(draft, join(stateDir, 'env.json'));
  return { env, portalExited: portal.exited };
}
