import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import type { ControlPlane } from 'sandbox';

export interface Exchange {
  path: string;
  query: URLSearchParams;
  watch: boolean;
  response: http.ServerResponse;
  open: boolean;
  /** Passes on nothing more, not even the end, and keeps the connection open. */
  frozen: boolean;
}

/** Answers in the API server's place by returning true. It may take its time. */
export type Interceptor = (
  exchange: Exchange,
) => boolean | void | Promise<boolean | void>;

export function answer({ response }: Exchange, code, body, headers = {}) {
  response.writeHead(code, { 'Content-Type': 'application/json', ...headers });
  response.end(typeof body === 'string' ? body : `${JSON.stringify(body)}\n`);
  return true;
}

/** Stands between the mirror and a real API server, to record requests and to cause faults. */
export class Relay {
  url = '';
  exchanges: Exchange[] = [];
  intercept?: Interceptor;
  private readonly server = http.createServer((request, response) =>
    this.handle(request, response),
  );

  private constructor(private readonly upstream: ControlPlane) {}

  static async start(upstream: ControlPlane) {
    const relay = new Relay(upstream);
    await once(relay.server.listen(0, '127.0.0.1'), 'listening');
    relay.url = `http://127.0.0.1:${(relay.server.address() as any).port}`;
    return relay;
  }

  async stop() {
    this.server.closeAllConnections();
    await new Promise(resolve => this.server.close(resolve));
  }

  openWatches(plural = '') {
    return this.exchanges.filter(
      ({ watch, open, path }) => watch && open && path.endsWith(plural),
    );
  }

  /** Pages of a kind's cluster-wide list. */
  lists(plural: string) {
    return this.exchanges.filter(
      ({ watch, path, query }) =>
        !watch && path.endsWith(`/${plural}`) && !query.has('fieldSelector'),
    );
  }

  private async handle(
    request: http.IncomingMessage,
    response: http.ServerResponse,
  ) {
    const { pathname, searchParams } = new URL(request.url!, this.url);
    const exchange: Exchange = {
      path: pathname,
      query: searchParams,
      watch: searchParams.has('watch'),
      response,
      open: true,
      frozen: false,
    };
    this.exchanges.push(exchange);
    response.on('close', () => (exchange.open = false));
    if ((await this.intercept?.(exchange)) || !exchange.open) {
      return;
    }

    const pass = (step: () => void) => !exchange.frozen && step();
    const forwarded = https.get(
      `${this.upstream.url}${request.url}`,
      {
        ca: Buffer.from(this.upstream.caData, 'base64'),
        headers: { authorization: request.headers.authorization ?? '' },
        agent: false,
      },
      reply => {
        pass(() =>
          response.writeHead(reply.statusCode!, reply.headers).flushHeaders(),
        );
        reply.on('data', chunk => pass(() => response.write(chunk)));
        reply.on('end', () => pass(() => response.end()));
        reply.on('error', () => pass(() => response.destroy()));
      },
    );
    forwarded.on('error', () => pass(() => response.destroy()));
    response.on('close', () => forwarded.destroy());
  }
}
