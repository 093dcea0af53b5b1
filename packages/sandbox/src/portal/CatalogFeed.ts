import type { GiteaClient } from '../gitea/GiteaClient';

/**
 * Keeps a location in the catalog for each `catalog-info.yaml` on the main
 * branch. It does the job of a discovery provider with a webhook.
 */
export class CatalogFeed {
  #commit?: string;
  readonly #known = new Map<string, { blob: string; locationId: string }>();

  constructor(
    private readonly gitea: GiteaClient,
    private readonly repo: string,
    private readonly portal: { url: string; token: string },
  ) {}

  /** How many files it has registered. */
  get size(): number {
    return this.#known.size;
  }

  async sync(): Promise<void> {
    const commit = await this.gitea.head(this.repo);
    if (commit === this.#commit) return;
    const blobs = await this.#entityFiles(commit);
    for (const [path, { locationId }] of this.#known) {
      if (blobs.has(path)) continue;
      await this.#catalog('DELETE', `/${locationId}`);
      this.#known.delete(path);
    }
    for (const [path, blob] of blobs) {
      if (this.#known.get(path)?.blob === blob) continue;
      const target = `${this.gitea.url}/${this.repo}/src/branch/main/${path}`;
      const answer = await this.#catalog('POST', '?onConflict=refresh', {
        type: 'url',
        target,
      });
      this.#known.set(path, {
        blob,
        locationId: JSON.parse(answer).location.id,
      });
    }
    this.#commit = commit;
  }

  async #entityFiles(commit: string): Promise<Map<string, string>> {
    const blobs = new Map<string, string>();
    for (let page = 1; ; page++) {
      const { tree } = await this.gitea.api(
        'GET',
        `/repos/${this.repo}/git/trees/${commit}?recursive=true&page=${page}`,
      );
      if (!tree?.length) return blobs;
      for (const { path, sha } of tree) {
        if (/(^|\/)catalog-info\.yaml$/.test(path)) blobs.set(path, sha);
      }
    }
  }

  async #catalog(method: string, path: string, body?: object): Promise<string> {
    const response = await fetch(
      `${this.portal.url}/api/catalog/locations${path}`,
      {
        method,
        headers: {
          authorization: `Bearer ${this.portal.token}`,
          'content-type': 'application/json',
        },
        body: JSON.stringify(body),
      },
    );
    const text = await response.text();
    // Somebody may have unregistered the location by hand.
    if (response.ok || (method === 'DELETE' && response.status === 404))
      return text;
    throw new Error(`The catalog answered ${response.status}: ${text}`);
  }
}
