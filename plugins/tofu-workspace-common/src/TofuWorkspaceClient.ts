import type { CompoundEntityRef } from '@backstage/catalog-model';
import { ResponseError } from '@backstage/errors';
import type { TofuWorkspaceApi } from './TofuWorkspaceApi';
import type {
  AppRef,
  AppReport,
  ClusterStatus,
  OverviewPage,
  OverviewQuery,
  OverviewView,
  TimelineEvent,
  VerdictRequest,
  VerdictResponse,
} from './types';

/**
 * What the client needs. `fetchApi` adds the caller's credentials.
 * @public
 */
export interface TofuWorkspaceClientOptions {
  discoveryApi: { getBaseUrl(pluginId: string): Promise<string> };
  fetchApi: { fetch: typeof fetch };
}

function path(...segments: string[]): string {
  return segments.map(encodeURIComponent).join('/');
}

function search(query: OverviewQuery = {}): URLSearchParams {
  return new URLSearchParams(
    Object.entries(query)
      .filter(([, value]) => value !== undefined && value !== '')
      .map(([key, value]) => [key, String(value)]),
  );
}

/**
 * Calls the backend over HTTP. A refusal is thrown as a `ResponseError`.
 * @public
 */
export class TofuWorkspaceClient implements TofuWorkspaceApi {
  readonly #options: TofuWorkspaceClientOptions;

  constructor(options: TofuWorkspaceClientOptions) {
    this.#options = options;
  }

  getEntityApps(entity: CompoundEntityRef): Promise<{ apps: AppReport[] }> {
    return this.#json(
      path('entities', entity.kind, entity.namespace, entity.name),
    );
  }

  getApp(app: AppRef): Promise<AppReport> {
    return this.#json(path('apps', app.cluster, app.namespace));
  }

  getTimeline(app: AppRef): Promise<{ events: TimelineEvent[] }> {
    return this.#json(path('apps', app.cluster, app.namespace, 'timeline'));
  }

  list<View extends OverviewView>(
    view: View,
    query?: OverviewQuery,
  ): Promise<OverviewPage<View>> {
    return this.#json(`${view}?${search(query)}`);
  }

  async exportCsv(view: OverviewView, query?: OverviewQuery): Promise<string> {
    return (await this.#request(`export/${view}?${search(query)}`)).text();
  }

  getClusters(): Promise<{ clusters: ClusterStatus[] }> {
    return this.#json('clusters');
  }

  getVerdict(request: VerdictRequest): Promise<VerdictResponse> {
    return this.#json('verdicts', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(request),
    });
  }

  async dismissLeftover(id: string): Promise<void> {
    await this.#request(path('leftovers', id), { method: 'DELETE' });
  }

  async #json<T>(route: string, init?: RequestInit): Promise<T> {
    return (await this.#request(route, init)).json() as Promise<T>;
  }

  async #request(route: string, init?: RequestInit): Promise<Response> {
    const { discoveryApi, fetchApi } = this.#options;
    const baseUrl = await discoveryApi.getBaseUrl('tofu-workspace');
    const response = await fetchApi.fetch(`${baseUrl}/${route}`, init);
    if (!response.ok) {
      throw await ResponseError.fromResponse(response);
    }
    return response;
  }
}
