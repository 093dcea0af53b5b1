import type { IncomingMessage } from 'node:http';
import { Agent, request } from 'node:https';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import type { KindRef, KubeObject, ObjectRef } from './objects';

const MERGE_PATCH = 'application/merge-patch+json';

export class KubeError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

interface ApiResource {
  name: string;
  kind: string;
  namespaced: boolean;
}

export interface WatchEvent {
  type: string;
  object: KubeObject;
}

/** Just enough of a Kubernetes client to arrange tests and play controllers. */
export class KubeClient {
  readonly #url: string;
  readonly #token: string;
  readonly #agent: Agent;
  readonly #resources = new Map<string, ApiResource>();

  constructor(options: { url: string; token: string; ca: string }) {
    this.#url = options.url;
    this.#token = options.token;
    this.#agent = new Agent({ ca: options.ca, keepAlive: true });
  }

  async request<T = KubeObject>(
    method: string,
    path: string,
    body?: unknown,
    contentType?: string,
  ): Promise<T> {
    const response = await this.#send(method, path, body, contentType);
    const answer = await text(response);
    const isJson = response.headers['content-type']?.includes('json');
    return isJson ? JSON.parse(answer) : (answer as T);
  }

  /** Forced server-side apply. A `status` goes to its subresource. */
  async apply(
    { status, ...object }: KubeObject,
    fieldManager = 'sandbox',
  ): Promise<KubeObject> {
    const query = `fieldManager=${fieldManager}&force=true&fieldValidation=Strict`;
    const applied = await this.request(
      'PATCH',
      `${await this.#path(object)}?${query}`,
      object,
      'application/apply-patch+yaml',
    );
    return status ? this.setStatus(applied, status) : applied;
  }

  async create(object: KubeObject): Promise<KubeObject> {
    const path = await this.#collection(object, object.metadata.namespace);
    return this.request('POST', `${path}?fieldValidation=Strict`, object);
  }

  async get(target: ObjectRef): Promise<KubeObject | undefined> {
    return this.request('GET', await this.#path(target)).catch(ignoreNotFound);
  }

  async list(
    { apiVersion, kind }: KindRef,
    options: { namespace?: string; labelSelector?: string } = {},
  ): Promise<KubeObject[]> {
    const path = await this.#collection(
      { apiVersion, kind },
      options.namespace,
    );
    const selector = encodeURIComponent(options.labelSelector ?? '');
    const { items } = await this.request<{ items: KubeObject[] }>(
      'GET',
      `${path}?labelSelector=${selector}`,
    );
    return items.map(item => ({ ...item, apiVersion, kind }));
  }

  /** Every object of the kind as `ADDED`, then its changes, until the connection ends. */
  async *watch(kind: KindRef, signal: AbortSignal): AsyncIterable<WatchEvent> {
    const path = `${await this.#collection(kind)}?watch=1&resourceVersion=0`;
    const input = await this.#send('GET', path, undefined, undefined, signal);
    for await (const line of createInterface({ input })) yield JSON.parse(line);
  }

  async patch(target: ObjectRef, mergePatch: object): Promise<KubeObject> {
    const path = `${await this.#path(target)}?fieldValidation=Strict`;
    return this.request('PATCH', path, mergePatch, MERGE_PATCH);
  }

  async setStatus(target: ObjectRef, status: object): Promise<KubeObject> {
    const path = `${await this.#path(target)}/status?fieldValidation=Strict`;
    return this.request('PATCH', path, { status }, MERGE_PATCH);
  }

  async delete(target: ObjectRef): Promise<void> {
    await this.request('DELETE', await this.#path(target)).catch(
      ignoreNotFound,
    );
  }

  /** Drops the kept-alive connections. The client stays usable. */
  disconnect(): void {
    this.#agent.destroy();
  }

  async #send(
    method: string,
    path: string,
    body?: unknown,
    contentType = 'application/json',
    signal?: AbortSignal,
  ): Promise<IncomingMessage> {
    const headers = {
      authorization: `Bearer ${this.#token}`,
      'content-type': contentType,
    };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(this.#url + path, { method, headers, signal, agent: this.#agent })
        .on('response', resolve)
        .on('error', reject)
        .end(body === undefined ? undefined : JSON.stringify(body));
    });
    const status = response.statusCode ?? 0;
    if (status < 300) return response;
    const answer = await text(response);
    const message = answer.startsWith('{')
      ? JSON.parse(answer).message
      : answer;
    throw new KubeError(status, message);
  }

  async #path(target: ObjectRef): Promise<string> {
    const { name, namespace } = target.metadata;
    return `${await this.#collection(target, namespace)}/${name}`;
  }

  async #collection(
    { apiVersion, kind }: KindRef,
    namespace?: string,
  ): Promise<string> {
    const base = apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`;
    const key = `${apiVersion}/${kind}`;
    if (!this.#resources.has(key)) {
      const discovery = await this.request<{ resources: ApiResource[] }>(
        'GET',
        base,
      ).catch(ignoreNotFound);
      for (const resource of discovery?.resources ?? []) {
        if (resource.name.includes('/')) continue;
        this.#resources.set(`${apiVersion}/${resource.kind}`, resource);
      }
    }
    const resource = this.#resources.get(key);
    if (!resource)
      throw new KubeError(404, `The cluster does not serve ${key}`);
    return resource.namespaced && namespace
      ? `${base}/namespaces/${namespace}/${resource.name}`
      : `${base}/${resource.name}`;
  }
}

export function ignoreNotFound(error: unknown): undefined {
  if (error instanceof KubeError && error.status === 404) return undefined;
  throw error;
}
