import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { freePort, LOOPBACK } from '../process/ports';
import type { Stoppable } from '../process/Scope';
import { INTERNAL_DOMAIN, type NewDnsRecord, Zone } from './Zone';

export interface Netbird extends Zone, Stoppable {
  url: string;
  token: string;
  /** The last thousand requests, each as `METHOD /path`. */
  requests: string[];
  /** Answers every request with this status, or not at all, until called with `undefined`. */
  failWith(fault: number | 'silence' | undefined): void;
}

type Answer = [status: number, body: unknown];

const ROUTE = /^\/api\/dns\/zones(?:\/([^/]+)(\/records)?(?:\/([^/]+))?)?$/;

/** Starts a stand-in for the DNS part of NetBird's management API. */
export async function startNetbird(): Promise<Netbird> {
  const zone = new Zone();
  const token = randomBytes(16).toString('hex');
  const requests: string[] = [];
  let fault: number | 'silence' | undefined;

  const answer = async (request: IncomingMessage): Promise<Answer> => {
    if (typeof fault === 'number') return refusal(fault, 'injected fault');
    if (request.headers.authorization !== `Token ${token}`) {
      return refusal(401, 'token invalid');
    }
    return route(zone, request).catch(error => refusal(422, error.message));
  };
  const server = createServer(async (request, response) => {
    if (requests.push(`${request.method} ${request.url}`) > 1000)
      requests.shift();
    if (fault === 'silence') return;
    const [status, body] = await answer(request);
    response.writeHead(status, { 'content-type': 'application/json' });
    response.end(JSON.stringify(body));
  });
  const port = await freePort();
  await once(server.listen(port, LOOPBACK), 'listening');

  return Object.assign(zone, {
    url: `http://${LOOPBACK}:${port}`,
    token,
    requests,
    failWith(next: typeof fault): void {
      fault = next;
    },
    stop: () =>
      new Promise<void>(resolve => {
        server.close(() => resolve()).closeAllConnections();
      }),
  });
}

async function route(zone: Zone, request: IncomingMessage): Promise<Answer> {
  const match = ROUTE.exec(request.url ?? '');
  if (!match) return refusal(404, 'not found');
  const [, zoneId, records, recordId] = match;
  const description = {
    id: zone.zoneId,
    name: 'internal',
    domain: INTERNAL_DOMAIN,
    enabled: true,
    enable_search_domain: false,
    distribution_groups: [],
    records: zone.records(),
  };
  if (!zoneId) return [200, [description]];
  if (zoneId !== zone.zoneId) return refusal(404, 'zone not found');
  if (!records) return [200, description];
  if (!recordId) {
    return request.method === 'POST'
      ? [200, zone.addRecord((await json(request)) as NewDnsRecord)]
      : [200, zone.records()];
  }
  const record = zone.records().find(each => each.id === recordId);
  if (!record) return refusal(404, 'dns record not found');
  if (request.method !== 'DELETE') return [200, record];
  zone.removeRecord(recordId);
  return [200, {}];
}

function refusal(code: number, message: string): Answer {
  return [code, { message, code }];
}
