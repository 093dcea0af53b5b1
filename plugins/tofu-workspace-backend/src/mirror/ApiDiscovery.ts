import { ClusterError } from '../cluster/ClusterError';
import type { KindDefinition } from '../facts/ClusterView';
import type { ApiClient } from './ApiClient';

/** Where a cluster serves a kind. */
export interface Location {
  /** Such as `/apis/k8up.io/v1`. */
  root: string;
  namespaced: boolean;
}

interface GroupList {
  groups: { name: string; versions: { version: string }[] }[];
}

interface ResourceList {
  resources: { name: string; namespaced: boolean }[];
}

/** The path of a kind's objects, in one namespace or in all. */
export function pathOf(
  { root }: Location,
  { plural }: KindDefinition,
  namespace?: string,
): string {
  return namespace === undefined
    ? `${root}/${plural}`
    : `${root}/namespaces/${encodeURIComponent(namespace)}/${plural}`;
}

/**
 * One look at what a cluster serves, shared by the kinds that ask at that time.
 * A kind is missing only if the API server's own list leaves it out. A 404
 * proves nothing: any proxy on the way, or a server that is starting, sends those.
 */
export class ApiDiscovery {
  readonly createdAt = performance.now();
  private readonly client: ApiClient;
  private ready?: Promise<boolean>;
  private groups?: Promise<GroupList>;
  private readonly resources = new Map<string, Promise<ResourceList>>();

  constructor(client: ApiClient) {
    this.client = client;
  }

  /** False if the server was starting or stopping, when its lists may have gaps. */
  isComplete(): Promise<boolean> {
    this.ready ??= this.client.read('/readyz').then(
      () => true,
      (error: ClusterError) => {
        if (error.status === undefined || error.fault === 'throttled') {
          throw error;
        }
        // Some gateways pass on nothing but the resource paths.
        return error.status === 403 || error.status === 404;
      },
    );
    return this.ready;
  }

  /** Undefined when the kind is not installed. */
  async locate(kind: KindDefinition): Promise<Location | undefined> {
    // First, so that a ready server vouches for the answers that follow.
    await this.isComplete();
    const served = await this.versionsOf(kind.group);
    const wanted = kind.versions.filter(version => served.includes(version));
    for (const version of new Set([...wanted, ...served])) {
      const root = kind.group
        ? `/apis/${kind.group}/${version}`
        : `/api/${version}`;
      const { resources } = await this.resourcesOf(root);
      const resource = resources.find(({ name }) => name === kind.plural);
      if (resource && wanted.includes(version)) {
        return { root, namespaced: resource.namespaced };
      }
      if (resource) {
        // Its objects exist, so it must not read as empty.
        throw new ClusterError(
          'other',
          `The cluster serves ${kind.id} as ${version}, but the plugin reads only ${kind.versions.join(', ')}.`,
        );
      }
    }
    return undefined;
  }

  private async versionsOf(group: string): Promise<string[]> {
    if (!group) {
      return ['v1'];
    }
    this.groups ??= this.client.readJson<GroupList>('/apis', ({ groups }) =>
      Array.isArray(groups),
    );
    const found = (await this.groups).groups.find(({ name }) => name === group);
    return found?.versions.map(({ version }) => version) ?? [];
  }

  private resourcesOf(root: string): Promise<ResourceList> {
    const list =
      this.resources.get(root) ??
      this.client.readJson<ResourceList>(root, ({ resources }) =>
        Array.isArray(resources),
      );
    this.resources.set(root, list);
    return list;
  }
}
