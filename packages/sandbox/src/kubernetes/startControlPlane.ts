import { cp, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, LOOPBACK } from '../process/ports';
import { Scope, type Stoppable } from '../process/Scope';
import { answers, type Server, startServer } from '../process/startServer';
import { installCrds, platformCrds, upstreamCrds } from './crds';
import { generateCredentials, writeKubeconfig } from './credentials';
import { KubeClient } from './KubeClient';
import { installReader, serviceAccountToken } from './reader';

export interface ControlPlaneOptions {
  /** Runs the namespace controller and the garbage collector. */
  controllers?: boolean;
  crds?: 'minimal' | 'upstream' | 'none';
  logDir?: string;
}

export interface ControlPlane extends Stoppable {
  url: string;
  caData: string;
  caFile: string;
  admin: KubeClient;
  adminToken: string;
  adminKubeconfig: string;
  /** Holds the role in `platform/reader` and nothing else. */
  readerToken: string;
  readerKubeconfig: string;
  /** A new token of the ServiceAccount `backstage/<name>`, which is made if need be. */
  serviceAccountToken(name: string): Promise<string>;
  killApiServer(): Promise<void>;
  startApiServer(): Promise<void>;
  /** Copies etcd's data. The servers restart. */
  snapshot(): Promise<string>;
  /** Rolls etcd back, resource versions included. The servers restart. */
  restore(snapshot: string): Promise<void>;
}

const CRD_SETS = {
  minimal: platformCrds,
  upstream: upstreamCrds,
  none: () => [],
};

/** Starts etcd and a Kubernetes API server with RBAC. */
export function startControlPlane(
  options: ControlPlaneOptions = {},
): Promise<ControlPlane> {
  return Scope.open(async scope => {
    const dir = await scope.tempDir('cluster');
    const { logDir = dir, crds = 'minimal' } = options;
    const dataDir = join(dir, 'etcd');
    const port = await freePort();
    const url = `https://${LOOPBACK}:${port}`;
    const etcdUrl = `http://${LOOPBACK}:${await freePort()}`;
    const peerUrl = `http://${LOOPBACK}:${await freePort()}`;
    const { ca, caFile, keyFile, tokenFile, adminToken } =
      await generateCredentials(dir);
    const admin = new KubeClient({ url, ca, token: adminToken });

    let etcd: Server | undefined;
    let apiServer: Server | undefined;
    const startEtcd = async (): Promise<void> => {
      etcd = await startServer({
        name: 'etcd',
        command: 'etcd',
        args: [
          `--data-dir=${dataDir}`,
          `--listen-client-urls=${etcdUrl}`,
          `--advertise-client-urls=${etcdUrl}`,
          `--listen-peer-urls=${peerUrl}`,
          `--initial-advertise-peer-urls=${peerUrl}`,
          `--initial-cluster=default=${peerUrl}`,
        ],
        logDir,
        isReady: answers(`${etcdUrl}/health`),
      });
    };
    const startApiServer = async (): Promise<void> => {
      apiServer ??= await startServer({
        name: 'kube-apiserver',
        command: 'kube-apiserver',
        args: [
          `--etcd-servers=${etcdUrl}`,
          `--bind-address=${LOOPBACK}`,
          `--advertise-address=${LOOPBACK}`,
          `--secure-port=${port}`,
          // A loopback address is not a valid Endpoint.
          '--endpoint-reconciler-type=none',
          `--tls-cert-file=${caFile}`,
          `--tls-private-key-file=${keyFile}`,
          '--authorization-mode=RBAC',
          `--token-auth-file=${tokenFile}`,
          `--service-account-issuer=${url}`,
          `--service-account-key-file=${keyFile}`,
          `--service-account-signing-key-file=${keyFile}`,
        ],
        logDir,
        isReady: () => admin.request('GET', '/readyz').then(() => true),
      });
    };
    const killApiServer = async (): Promise<void> => {
      admin.disconnect();
      await apiServer?.stop();
      apiServer = undefined;
    };
    const stopServers = async (): Promise<void> => {
      await killApiServer();
      await etcd?.stop();
    };
    const whileStopped = async (work: () => Promise<void>): Promise<void> => {
      await stopServers();
      await work();
      await startEtcd();
      await startApiServer();
    };

    scope.add({ stop: stopServers });
    await startEtcd();
    await startApiServer();
    const readerToken = await installReader(admin);
    await installCrds(admin, CRD_SETS[crds]());

    const caData = Buffer.from(ca).toString('base64');
    const kubeconfig = (user: string, token: string): Promise<string> =>
      writeKubeconfig(join(dir, `${user}.kubeconfig`), { url, caData, token });
    const adminKubeconfig = await kubeconfig('admin', adminToken);
    // Last, because the garbage collector looks for new kinds only twice a minute.
    if (options.controllers) {
      scope.add(await startControllers(adminKubeconfig, logDir));
    }

    return {
      url,
      caData,
      caFile,
      admin,
      adminToken,
      adminKubeconfig,
      readerToken,
      readerKubeconfig: await kubeconfig('reader', readerToken),
      serviceAccountToken: name => serviceAccountToken(admin, name),
      killApiServer,
      startApiServer,
      async snapshot() {
        const copy = await mkdtemp(join(dir, 'snapshot-'));
        await whileStopped(() => cp(dataDir, copy, { recursive: true }));
        return copy;
      },
      restore: snapshot =>
        whileStopped(async () => {
          await rm(dataDir, { recursive: true });
          await cp(snapshot, dataDir, { recursive: true });
        }),
      stop: scope.stop,
    };
  });
}

function startControllers(kubeconfig: string, logDir: string): Promise<Server> {
  return startServer({
    name: 'kube-controller-manager',
    command: 'kube-controller-manager',
    args: [
      `--kubeconfig=${kubeconfig}`,
      '--secure-port=0',
      '--leader-elect=false',
      '--controllers=namespace-controller,garbage-collector-controller',
    ],
    logDir,
    // It serves nothing, and catches up with whatever happened before it started.
    isReady: async () => true,
  });
}
