import { ConflictError } from '@backstage/errors';
import type { VerdictResponse } from 'backstage-plugin-tofu-workspace-common';
import type { Assessment } from '../assess/Assessor';
import type { EnvironmentSettings } from '../config/settings';

/** Maps the environments of a GitOps repository to clusters, and back. */
export class Environments {
  readonly #configured: Map<string, string>;
  readonly #clusters: () => string[];

  constructor(settings: EnvironmentSettings, clusters: () => string[]) {
    this.#configured = new Map(
      Object.entries(settings).map(([name, { cluster }]) => [name, cluster]),
    );
    this.#clusters = clusters;
  }

  /** Refuses to guess, since staging's verdict must never pass for production. */
  clusterOf(environment: string): {
    cluster: string;
    matchedBy: VerdictResponse['matchedBy'];
  } {
    const clusters = this.#clusters();
    const key = `tofuWorkspace.environments.${environment}.cluster`;
    const configured = this.#configured.get(environment);
    if (configured !== undefined) {
      if (!clusters.includes(configured)) {
        throw new ConflictError(
          `${key} names "${configured}", which is not among the clusters that the portal reads.`,
        );
      }
      return { cluster: configured, matchedBy: 'config' };
    }
    if (clusters.includes(environment)) {
      return { cluster: environment, matchedBy: 'name' };
    }
    if (clusters.length === 1 && this.#configured.size === 0) {
      return { cluster: clusters[0], matchedBy: 'only' };
    }
    throw new ConflictError(
      `It is not clear which cluster runs the environment "${environment}". Set ${key} in the portal's config.`,
    );
  }

  /** Only fills in a form: the actions check it against the repository. */
  environmentOf(
    app: Pick<Assessment, 'cluster' | 'namespace' | 'flux'>,
  ): string | undefined {
    const configured = [...this.#configured]
      .filter(([, cluster]) => cluster === app.cluster)
      .map(([name]) => name);
    const names = this.#configured.has(app.cluster)
      ? configured
      : [...configured, app.cluster];
    const folders = app.flux?.path?.split('/') ?? [];
    const hinted =
      names.find(name => folders.includes(name)) ??
      names.find(name => app.namespace.endsWith(`-${name}`));
    if (hinted || configured.length === 1) {
      return hinted ?? configured[0];
    }
    // A lone cluster serves any environment, so its name says nothing.
    const nameCounts =
      configured.length > 0
        ? configured.includes(app.cluster)
        : names.length > 0 && this.#clusters().length > 1;
    return nameCounts ? app.cluster : undefined;
  }
}
