import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { BareRepository } from './BareRepository';

export interface StandInRequest {
  number: number;
  head: string;
  base: string;
  title: string;
  description: string;
  open: boolean;
  fromFork?: boolean;
}

export type Answer = [status: number, body?: unknown];

/** Keyed by method and path pattern; its one group, if any, is `name`. */
export type Routes = Record<
  string,
  (call: { name: string; query: URLSearchParams; body: any }) => Answer
>;

function tokenOf({ headers }: IncomingMessage): string | undefined {
  const [scheme, value] = headers.authorization?.split(' ') ?? [];
  return scheme === 'Basic'
    ? Buffer.from(value, 'base64').toString().split(':')[1]
    : (value ?? (headers['private-token'] as string | undefined));
}

/**
 * A simulated Git host on loopback with one private repository, acme/gitops.
 * Git's own protocol is answered by real Git; the API is given as routes.
 */
export class StandIn {
  readonly repository = new BareRepository();
  readonly requests: StandInRequest[] = [];
  readonly calls: { method: string; path: string; token?: string }[] = [];
  readonly tokens = { portal: 'portal-token', user: 'user-token' };
  /** How long Git stays silent before it sends a pack. */
  packDelayMs = 0;
  readonly #routes: Routes;
  readonly #server = createServer(async (request, response) => {
    const [status, body, type = 'application/json'] =
      await this.#answer(request);
    response.writeHead(status, { 'Content-Type': type, Connection: 'close' });
    response.end(Buffer.isBuffer(body) ? body : JSON.stringify(body ?? {}));
  });

  private constructor(routes: (standIn: StandIn) => Routes) {
    this.#routes = routes(this);
  }

  static async start(routes: (standIn: StandIn) => Routes): Promise<StandIn> {
    const standIn = new StandIn(routes);
    await once(standIn.#server.listen(0, '127.0.0.1'), 'listening');
    return standIn;
  }

  get host(): string {
    return `127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  get url(): string {
    return `http://${this.host}`;
  }

  open(request: Omit<StandInRequest, 'number' | 'open'>): StandInRequest {
    const opened = { ...request, number: this.requests.length + 1, open: true };
    this.requests.push(opened);
    return opened;
  }

  /** Two to a page, so that every caller has to turn pages. */
  openPage(query: URLSearchParams, base?: string | null): StandInRequest[] {
    const start = (Number(query.get('page') ?? 1) - 1) * 2;
    return this.requests
      .filter(request => request.open && (!base || request.base === base))
      .slice(start, start + 2);
  }

  async stop(): Promise<void> {
    this.#server.closeAllConnections();
    await once(this.#server.close(), 'close');
    this.repository.remove();
  }

  async #answer(
    request: IncomingMessage,
  ): Promise<[number, unknown?, string?]> {
    const { pathname: path, searchParams } = new URL(request.url!, this.url);
    const method = request.method!;
    const token = tokenOf(request);
    const body = await buffer(request);
    this.calls.push({ method, path, token });
    if (!Object.values(this.tokens).includes(token!)) {
      return [401, { message: 'Bad credentials' }];
    }

    const uploadPack = ['upload-pack', '--stateless-rpc', '.'];
    if (path === '/acme/gitops.git/info/refs') {
      const refs = this.repository.run([...uploadPack, '--advertise-refs']);
      return [
        200,
        Buffer.from(`001e# service=git-upload-pack\n0000${refs}`),
        'application/x-git-upload-pack-advertisement',
      ];
    }
    if (path === '/acme/gitops.git/git-upload-pack') {
      await setTimeout(this.packDelayMs);
      const pack = this.repository.run(uploadPack, body);
      return [200, pack, 'application/x-git-upload-pack-result'];
    }

    for (const [pattern, handler] of Object.entries(this.#routes)) {
      const match = new RegExp(`^${pattern}$`).exec(`${method} ${path}`);
      if (match) {
        return handler({
          name: decodeURIComponent(match[1] ?? ''),
          query: searchParams,
          body: body.length > 0 ? JSON.parse(body.toString()) : {},
        });
      }
    }
    return [404, { message: 'Not Found' }];
  }
}
