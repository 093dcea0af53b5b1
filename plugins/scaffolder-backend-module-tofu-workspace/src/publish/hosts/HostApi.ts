import {
  ConflictError,
  NotAllowedError,
  NotFoundError,
  ServiceUnavailableError,
  stringifyError,
} from '@backstage/errors';

const TIMEOUT_MS = 120_000;
const MAX_PAGES = 200;

type Query = Record<string, string>;

/** Encodes a file path or branch name whose slashes are to stay. */
export function encodePath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

async function reasonOf(response: Response): Promise<string> {
  const body = await response.json().catch(() => undefined);
  const reason = body?.message ?? body?.error ?? response.statusText;
  const text = typeof reason === 'string' ? reason : JSON.stringify(reason);
  return text.replace(/\.$/, '');
}

/** JSON requests below one repository's API address. */
export class HostApi {
  constructor(
    private readonly options: {
      url: string;
      authorization?: string;
      signal?: AbortSignal;
    },
  ) {}

  async get<T>(route: string, query: Query = {}): Promise<T> {
    return this.#request('GET', route, query);
  }

  /** Like `get`, but only a 404 means that the thing does not exist. */
  async find<T>(route: string, query: Query = {}): Promise<T | undefined> {
    return this.get<T>(route, query).catch(error => {
      if (error instanceof NotFoundError) {
        return undefined;
      }
      throw error;
    });
  }

  /** Reads until a page is empty, since a host may cap the page size. */
  async list<T>(route: string, query: Query): Promise<T[]> {
    const all: T[] = [];
    for (let page = 1; page <= MAX_PAGES; page++) {
      const items = await this.get<T[]>(route, { ...query, page: `${page}` });
      if (items.length === 0) {
        return all;
      }
      all.push(...items);
    }
    throw new Error(
      `${this.options.url}${route} has more than ${MAX_PAGES} pages.`,
    );
  }

  async post<T>(route: string, body: object): Promise<T> {
    return this.#request('POST', route, {}, body);
  }

  async #request<T>(
    method: 'GET' | 'POST',
    route: string,
    query: Query,
    body?: object,
  ): Promise<T> {
    const { authorization, signal } = this.options;
    const url = new URL(this.options.url + route);
    const request = `${method} ${url}`;
    url.search = new URLSearchParams(query).toString();

    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, {
      method,
      headers: {
        Accept: 'application/json',
        ...(body && { 'Content-Type': 'application/json' }),
        ...(authorization && { Authorization: authorization }),
      },
      body: body && JSON.stringify(body),
      // A redirected POST turns into a GET, which would pass for success.
      redirect: body ? 'manual' : 'follow',
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    }).catch(error => {
      throw new ServiceUnavailableError(
        `${request} got no answer: ${stringifyError(error.cause ?? error)}`,
      );
    });

    if (response.ok) {
      return response.json().catch(() => {
        throw new Error(
          `${request} did not answer with JSON. Check the host's address under "integrations".`,
        );
      });
    }
    const failure = `${request} answered ${response.status}: ${await reasonOf(response)}`;
    switch (response.status) {
      case 401:
      case 403:
        throw new NotAllowedError(
          `${failure}. Check that the token is valid and may write to the repository.`,
        );
      case 404:
        throw new NotFoundError(
          `${failure}. Check the repository's name, and that the token may see it.`,
        );
      case 409:
      case 422:
        throw new ConflictError(failure);
      default:
        throw new Error(failure);
    }
  }
}
