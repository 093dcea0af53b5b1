// Preloaded into the backend's process. It answers any request with a `Reading`.
import { subscribe } from 'node:diagnostics_channel';
import { type ClientRequest, createServer } from 'node:http';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

export interface Reading {
  /** When our plugin sent its first request, in epoch milliseconds. */
  startedAt?: number;
  /** The longest pause of the event loop since the reading before, or since `startedAt`. */
  stallMs: number;
  /** Requests to the API server so far that renew a watch or are the mirror's heartbeat. */
  upkeep: number;
  /** All other requests to it. */
  reads: number;
  /** Live heap and the buffers outside it. Only `/heap` gives them, after forced collections. */
  heapBytes?: number;
  externalBytes?: number;
}

const UPKEEP = /[?&]watch=true|^\/api\/v1\/namespaces\?limit=1&/;

function install(port: number, apiServer: string): void {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  const counts = { upkeep: 0, reads: 0 };
  let startedAt: number | undefined;

  function count(host: unknown, path: string): void {
    if (host === apiServer) counts[UPKEEP.test(path) ? 'upkeep' : 'reads']++;
  }
  subscribe('http.client.request.start', message => {
    const { request } = message as { request: ClientRequest };
    count(request.getHeader('host'), request.path);
  });
  subscribe('undici:request:create', message => {
    const { origin, path } = (
      message as { request: { origin: string; path: string } }
    ).request;
    count(new URL(origin).host, path);
    if (!startedAt && path === '/api/kubernetes/clusters') {
      startedAt = Date.now();
      delay.enable();
    }
  });

  createServer((request, response) => {
    const reading: Reading = { ...counts, startedAt, stallMs: delay.max / 1e6 };
    if (request.url === '/heap') {
      // The second collects what the first one's finalizers let go of.
      gc!();
      gc!();
      const { heapUsed, external } = process.memoryUsage();
      Object.assign(reading, { heapBytes: heapUsed, externalBytes: external });
    }
    // Later, so that the collections' own pause is not in the next reading.
    setTimeout(() => {
      delay.reset();
      response.end(JSON.stringify(reading));
    }, 10);
  }).listen(port, '127.0.0.1');
}

if (isMainThread) {
  install(Number(process.env.BENCH_PORT), process.env.BENCH_API_SERVER!);
}
