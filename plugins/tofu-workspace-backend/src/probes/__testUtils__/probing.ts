import { mockServices } from '@backstage/backend-test-utils';
import { ConfigReader } from '@backstage/config';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createProbes } from '../createProbes';

const cleanUps = [];
afterEach(() => cleanUps.splice(0).forEach(cleanUp => cleanUp()));

/** Probes that are stopped after the test, with shorthands for a fresh answer. */
export function probesWith(settings) {
  const logger = mockServices.logger.mock();
  const config = new ConfigReader({
    tofuWorkspace: { probes: { checksPerSecond: 1000, ...settings } },
  });
  const probes = createProbes({ config, logger });
  cleanUps.push(() => probes.stop());
  return {
    ...probes,
    logger,
    async freshBucket(target) {
      await probes.renew({ buckets: [target], dnsRecords: [] }, 'fresh');
      return probes.bucket(target);
    },
    async freshRecord(target) {
      await probes.renew({ buckets: [], dnsRecords: [target] }, 'fresh');
      return probes.dnsRecord(target);
    },
  };
}

export const buckets = (...names) => ({
  buckets: names.map(name => ({ name })),
  dnsRecords: [],
});

export const fullListing = name =>
  `<ListVersionsResult><Name>${name}</Name><IsTruncated>true</IsTruncated><Version><Key>config</Key></Version></ListVersionsResult>`;

export const s3Error = (code, message = '') =>
  `<Error><Code>${code}</Code><Message>${message}</Message></Error>`;

/** A simulated store, for answers and timings that MinIO cannot be made to give. */
export async function startFakeStore(
  answer = ({ bucket, reply }) => reply(200, fullListing(bucket)),
) {
  const requests = [];
  const server = createServer((request, response) => {
    const entry = {
      url: request.url,
      headers: request.headers,
      bucket: request.url.split(/[/?]/)[1],
      response,
      reply: (status, body = '', headers = {}) =>
        response.writeHead(status, headers).end(body),
    };
    requests.push(entry);
    answer(entry);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  cleanUps.push(stop);
  const endpoint = `http://127.0.0.1:${server.address().port}`;
  const settings = {
    endpoint,
    accessKeyId: 'probe-key-id',
    secretAccessKey: 'probe-secret',
    default: true,
  };
  return { endpoint, settings, requests, stop };
}

/** Moves the wall clock, and leaves timers alone. */
export function passSeconds(seconds) {
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + seconds * 1000);
}
