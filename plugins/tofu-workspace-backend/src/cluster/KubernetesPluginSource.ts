import type {
  AuthService,
  DiscoveryService,
} from '@backstage/backend-plugin-api';
import { z } from 'zod';
import {
  type ClusterConnection,
  type ClusterResponse,
  type ClusterSource,
  COMMON_HEADERS,
} from './ClusterConnection';
import { ClusterError } from './ClusterError';
import { parseJson, readBody } from './readBody';

/** The auth providers that take a token from the signed-in user's browser. */
const PER_USER_PROVIDERS = ['aks', 'google', 'oidc'];

const clustersSchema = z.object({
  items: z.array(
    z.object({ name: z.string(), authProvider: z.string().optional() }),
  ),
});

type Cluster = z.infer<typeof clustersSchema>['items'][number];

interface Options {
  auth: AuthService;
  discovery: DiscoveryService;
  /** How long the plugin's list of clusters is reused. */
  maxAgeMs: number;
  timeoutMs: number;
}

/** The Kubernetes plugin's clusters, read through its proxy with the backend's own credentials. */
export class KubernetesPluginSource implements ClusterSource {
  private readonly options: Options;
  private known?: Cluster[];
  private askedAt = -Infinity;
  private asking?: Promise<Cluster[]>;

  constructor(options: Options) {
    this.options = options;
  }

  async names(): Promise<string[]> {
    return (await this.refresh()).map(cluster => cluster.name);
  }

  connect(name: string): ClusterConnection {
    return {
      get: async (path, signal) => {
        await this.assertUsable(name);
        return this.get(`/proxy${path}`, signal, {
          'Backstage-Kubernetes-Cluster': name,
        });
      },
    };
  }

  private async assertUsable(name: string): Promise<void> {
    const clusters = this.known ?? (await this.refresh());
    if (performance.now() - this.askedAt > this.options.maxAgeMs) {
      // The last list serves meanwhile: a slow cluster locator must not hold up reads.
      this.refresh().catch(() => {});
    }
    const cluster = clusters.find(candidate => candidate.name === name);
    if (!cluster) {
      throw new ClusterError(
        'other',
        `The Kubernetes plugin has no cluster named '${name}'. Add it under kubernetes.clusterLocatorMethods, or correct tofuWorkspace.clusters.`,
      );
    }
    if (PER_USER_PROVIDERS.includes(cluster.authProvider ?? '')) {
      throw new ClusterError(
        'other',
        `Cluster '${name}' uses the auth provider '${cluster.authProvider}', which needs each user's own token, so the backend cannot read it. Give it a server-side provider such as serviceAccount, or use tofuWorkspace.clusters to connect directly or to leave it out.`,
      );
    }
  }

  private refresh(): Promise<Cluster[]> {
    this.askedAt = performance.now();
    this.asking ??= this.ask().finally(() => {
      this.asking = undefined;
    });
    return this.asking;
  }

  private async ask(): Promise<Cluster[]> {
    const { timeoutMs } = this.options;
    try {
      const body = await readBody(
        (path, signal) => this.get(path, signal),
        '/clusters',
        { timeoutMs, graceMs: timeoutMs },
      );
      this.known = clustersSchema.parse(parseJson(body.toString())).items;
      return this.known;
    } catch (error) {
      const reason =
        error instanceof ClusterError
          ? error.message
          : 'Its answer is not a list of clusters.';
      throw new ClusterError(
        'other',
        `The Kubernetes plugin did not list its clusters. It may still be starting; otherwise install and configure it, or connect directly with tofuWorkspace.clusters. ${reason}`,
      );
    }
  }

  private async get(
    path: string,
    signal: AbortSignal,
    headers: Record<string, string> = {},
  ): Promise<ClusterResponse> {
    const { auth, discovery } = this.options;
    const baseUrl = await discovery.getBaseUrl('kubernetes');
    const { token } = await auth.getPluginRequestToken({
      onBehalfOf: await auth.getOwnServiceCredentials(),
      targetPluginId: 'kubernetes',
    });
    const response = await fetch(`${baseUrl}${path}`, {
      signal,
      redirect: 'manual',
      headers: {
        ...COMMON_HEADERS,
        ...headers,
        Authorization: `Bearer ${token}`,
        // Backstage's compression would hold back a watch's events until it ends.
        'Accept-Encoding': 'identity',
      },
    });
    return {
      status: response.status,
      retryAfter: response.headers.get('retry-after') ?? undefined,
      body: (response.body ?? new Blob([]).stream()) as ClusterResponse['body'],
    };
  }
}
