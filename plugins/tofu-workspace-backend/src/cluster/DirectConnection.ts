import { readFile } from 'node:fs/promises';
import http from 'node:http';
import https from 'node:https';
import { dirname, resolve as resolvePath } from 'node:path';
import type { KubeConfig } from '@kubernetes/client-node';
import {
  type ClusterConnection,
  type ClusterResponse,
  COMMON_HEADERS,
} from './ClusterConnection';
import { ClusterError } from './ClusterError';
import type { ClusterSettings } from './settings';

interface Credentials {
  kubeConfig: KubeConfig;
  server: string;
  tokenFile?: string;
}

interface KubeconfigFile {
  users?: { name: string; user?: { tokenFile?: string } }[];
}

async function loadCredentials({
  kubeconfig,
  context,
}: ClusterSettings): Promise<Credentials> {
  // The library is ESM only.
  const library = await import('@kubernetes/client-node');
  const kubeConfig = new library.KubeConfig();
  let tokenFile: string | undefined;

  if (kubeconfig === undefined) {
    if (!process.env.KUBERNETES_SERVICE_HOST) {
      throw new ClusterError(
        'other',
        'inCluster is set, but the backend does not run in a pod: KUBERNETES_SERVICE_HOST is empty.',
      );
    }
    kubeConfig.loadFromCluster();
  } else {
    kubeConfig.loadFromFile(kubeconfig);
    kubeConfig.setCurrentContext(context ?? kubeConfig.getCurrentContext());
    // The library overlooks `tokenFile`, the key that kubectl reads.
    const file = library
      .loadYaml<KubeconfigFile>(await readFile(kubeconfig, 'utf8'))
      .users?.find(({ name }) => name === kubeConfig.getCurrentUser()?.name)
      ?.user?.tokenFile;
    tokenFile = file && resolvePath(dirname(kubeconfig), file);
  }

  const cluster = kubeConfig.getCurrentCluster();
  if (!cluster) {
    throw new ClusterError(
      'other',
      `The kubeconfig has no context '${kubeConfig.getCurrentContext() ?? ''}' with a cluster. Set context in tofuWorkspace.clusters to one that it has.`,
    );
  }
  return { kubeConfig, server: cluster.server.replace(/\/+$/, ''), tokenFile };
}

/** Reads an API server with a kubeconfig or with the pod's service account. */
export class DirectConnection implements ClusterConnection {
  private readonly settings: ClusterSettings;
  /** Kept while they work, because a credential plugin's token is cached in them. */
  private credentials?: Promise<Credentials>;

  constructor(settings: ClusterSettings) {
    this.settings = settings;
  }

  async get(path: string, signal: AbortSignal): Promise<ClusterResponse> {
    let response = await this.send(path, signal);
    if (response.statusCode === 401) {
      // The token may have been rotated since it was read.
      response.destroy();
      this.credentials = undefined;
      response = await this.send(path, signal);
    }
    return {
      status: response.statusCode ?? 0,
      retryAfter: response.headers['retry-after'],
      body: response,
    };
  }

  private async send(
    path: string,
    signal: AbortSignal,
  ): Promise<http.IncomingMessage> {
    try {
      this.credentials ??= loadCredentials(this.settings);
      const { kubeConfig, server, tokenFile } = await this.credentials;
      const headers: Record<string, string> = { ...COMMON_HEADERS };
      // Each request gets an agent of its own, so none inherits a dead socket.
      const options: https.RequestOptions = { headers, signal };
      await kubeConfig.applyToHTTPSOptions(options);
      if (tokenFile) {
        headers.Authorization = `Bearer ${await readFile(tokenFile, 'utf8')}`;
      }
      if (headers.Authorization) {
        // A token file often ends in a newline, which no header may hold.
        headers.Authorization = headers.Authorization.trim();
      }
      const transport = server.startsWith('http:') ? http : https;
      return await new Promise((resolve, reject) => {
        transport.get(`${server}${path}`, options, resolve).on('error', reject);
      });
    } catch (error) {
      // The file may by now name another address or certificate.
      this.credentials = undefined;
      throw error;
    }
  }
}
