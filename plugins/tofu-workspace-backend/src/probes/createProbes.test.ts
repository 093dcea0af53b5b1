import {
  createMockDirectory,
  mockServices,
} from '@backstage/backend-test-utils';
import { ConfigReader } from '@backstage/config';
import fs from 'node:fs/promises';
import { probesWith, s3Error, startFakeStore } from './__testUtils__/probing';
import { createProbes } from './createProbes';

jest.setTimeout(60_000);
afterEach(() => jest.restoreAllMocks());

const wiki = { name: 'wiki' };

describe('config', () => {
  it('answers unconfigured without any', async () => {
    const logger = mockServices.logger.mock();
    const probes = createProbes({ config: new ConfigReader({}), logger });
    const record = { name: 'a', zoneId: 'z' };
    const targets = { buckets: [wiki], dnsRecords: [record] };
    expect(await probes.renew(targets, 'fresh')).toBe(false);
    expect(probes.bucket(wiki)).toEqual({ state: 'unconfigured' });
    expect(probes.dnsRecord(record)).toEqual({ state: 'unconfigured' });
  });

  const store = { endpoint: 'a.test', accessKeyId: 'i', secretAccessKey: 's' };
  it.each([
    [[{ ...store, secretAccessKey: '' }], /s3\[0\].secretAccessKey/],
    [[{ ...store, endpoint: 'ftp://a.test' }], /s3\[0\].endpoint: Expected/],
    [
      [{ ...store, endpoint: 'https://u:hunter2@a.test' }],
      /^(?!.*hunter2).*without credentials/,
    ],
    [[{ ...store, alias: 'b.test' }], /Unrecognized key.*alias/],
    [
      [store, { ...store, endpoint: 'b.test', aliases: ['HTTP://A.test/'] }],
      /s3\[1\]: Entry 0 is already the store for a.test/,
    ],
    [
      [
        { ...store, default: true },
        { ...store, endpoint: 'b.test', default: true },
      ],
      /already the default/,
    ],
  ])('refuses %j', (s3, message) => {
    expect(() => probesWith({ s3 })).toThrow(message);
  });
});

describe('choosing a store', () => {
  const stateOf = (store, target) =>
    probesWith({
      s3: [
        {
          endpoint: 's3.test',
          accessKeyId: 'i',
          secretAccessKey: 's',
          ...store,
        },
      ],
    }).bucket({ ...wiki, ...target }).state;

  it.each([
    's3.test',
    'https://s3.test',
    'HTTP://S3.Test/',
    's3.test:443',
    ' s3.test.// ',
  ])('matches %j', endpoint =>
    expect(stateOf({}, { endpoint })).toBe('pending'),
  );

  it.each([
    's3.test:9000',
    's3.test.other.test',
    'other.s3.test',
    'https://s3.test@other.test',
    's3.test/another-bucket',
    '${S3_ENDPOINT}',
    '://',
  ])('does not take even the default store for %j', endpoint => {
    expect(stateOf({ default: true }, { endpoint })).toBe('unconfigured');
  });

  it('uses only a marked default when there is no endpoint', () => {
    expect(stateOf({}, {})).toBe('unconfigured');
    expect(stateOf({ default: true }, {})).toBe('pending');
  });

  it("does not look for one vendor's bucket at another's", () => {
    const other = { default: true };
    const b2 = { default: true, endpoint: 's3.eu-central-003.backblazeb2.com' };
    expect(stateOf(other, { store: 'backblaze' })).toBe('unconfigured');
    expect(stateOf(other, { store: 'hetzner' })).toBe('pending');
    expect(stateOf(b2, { store: 'backblaze' })).toBe('pending');
    expect(stateOf(b2, { store: 'hetzner' })).toBe('unconfigured');
  });

  it('contacts the configured store, never the endpoint that selects it', async () => {
    const [store, named, unknown] = await Promise.all(
      [1, 2, 3].map(() => startFakeStore()),
    );
    const probes = probesWith({
      s3: [{ ...store.settings, aliases: [named.endpoint] }],
    });
    const look = ({ endpoint }) => probes.freshBucket({ ...wiki, endpoint });
    expect((await look(named)).state).toBe('found');
    expect((await look(unknown)).state).toBe('unconfigured');
    expect([store, named, unknown].map(each => each.requests.length)).toEqual([
      1, 0, 0,
    ]);
  });
});

describe('a simulated store that misbehaves', () => {
  const dir = createMockDirectory({
    content: { config: '[default]\nuse_fips_endpoint = true\n' },
  });
  const nothing = (name, truncated = false) =>
    `<ListVersionsResult><Name>${name}</Name><IsTruncated>${truncated}</IsTruncated></ListVersionsResult>`;

  it.each([
    ['a refusal', 403, s3Error('AccessDenied', 'probe-key-id may not')],
    ['a code that quotes the key', 400, s3Error('probe-key-id')],
    ["a proxy's 404", 404, '<html>Not found</html>'],
    ['a 404 for something else', 404, s3Error('NoSuchKey')],
    ['NoSuchBucket with another status', 500, s3Error('NoSuchBucket')],
    ['a login page', 200, '<html><body>Sign in</body></html>'],
    ['no body', 200, ''],
    ['broken XML', 200, '<ListVersionsResult><Name>wiki'],
    ['a listing of another bucket', 200, nothing('other')],
    ['a listing with more to come', 200, nothing('wiki', true)],
    [
      'a plain listing, as if versions had not been asked for',
      200,
      '<ListBucketResult><Name>wiki</Name><IsTruncated>false</IsTruncated><Contents><Key>a</Key></Contents></ListBucketResult>',
    ],
  ])('fails on %s', async (_, status, body) => {
    const store = await startFakeStore(({ reply }) => reply(status, body));
    const probes = probesWith({ s3: [store.settings] });
    const result = await probes.freshBucket(wiki);
    expect(result.state).toBe('failed');
    expect(JSON.stringify([result, probes.logger.warn.mock.calls])).not.toMatch(
      /probe-(key|secret)/,
    );
  });

  it('fails when only the uploads may not be listed', async () => {
    const store = await startFakeStore(({ url, reply }) =>
      url.includes('uploads')
        ? reply(403, s3Error('AccessDenied'))
        : reply(200, nothing('wiki')),
    );
    const result = await probesWith({ s3: [store.settings] }).freshBucket(wiki);
    expect(result.message).toMatch(/403 AccessDenied/);
  });

  it.each([301, 307])('follows no redirect with status %d', async status => {
    const elsewhere = await startFakeStore();
    const store = await startFakeStore(({ url, reply }) =>
      reply(status, s3Error('PermanentRedirect'), {
        location: elsewhere.endpoint + url,
        'x-amz-bucket-region': 'eu-west-1',
      }),
    );
    const probes = probesWith({
      s3: [store.settings],
      netbird: { url: store.endpoint, token: 't' },
    });
    expect((await probes.freshBucket(wiki)).state).toBe('failed');
    expect((await probes.freshRecord({ name: 'a', zoneId: 'z' })).state).toBe(
      'failed',
    );
    expect([store.requests.length, elsewhere.requests.length]).toEqual([2, 0]);
  });

  it.each([
    ['says nothing', () => {}],
    [
      'stops in mid-answer',
      ({ response }) => response.writeHead(200).write('<List'),
    ],
  ])('gives up on a store that %s', async (_, answer) => {
    const store = await startFakeStore(answer);
    const probes = probesWith({ s3: [store.settings], timeoutSeconds: 0.3 });
    expect((await probes.freshBucket(wiki)).message).toBe(
      'The store did not answer within 0.3 s.',
    );
  });

  it('names the cause when the connection breaks', async () => {
    const store = await startFakeStore(({ response }) => response.destroy());
    const probes = probesWith({
      s3: [store.settings],
      netbird: { url: store.endpoint, token: 't' },
    });
    // Under Jest the SDK drops the code, as Node's errors come from another realm.
    expect((await probes.freshBucket(wiki)).message).toMatch(
      /^The store could not be reached/,
    );
    expect(
      (await probes.freshRecord({ name: 'a', zoneId: 'z' })).message,
    ).toMatch(/^NetBird could not be reached \([A-Z_]+\)/);
  });

  it.each(['', '..', 'wiki/prefix', 'wiki?acl', 'a--b--x-s3', '${NAME}'])(
    'is not asked about the name %j',
    async name => {
      const store = await startFakeStore();
      const result = await probesWith({ s3: [store.settings] }).freshBucket({
        name,
      });
      expect(result.message).toMatch(/not a valid bucket name/);
      expect(store.requests).toEqual([]);
    },
  );

  it("takes nothing from the environment or the SDK's files", async () => {
    const [store, decoy] = [await startFakeStore(), await startFakeStore()];
    jest.replaceProperty(process, 'env', {
      AWS_ACCESS_KEY_ID: 'ambient',
      AWS_SECRET_ACCESS_KEY: 'ambient',
      AWS_SESSION_TOKEN: 'ambient',
      AWS_REGION: 'ambient',
      AWS_ENDPOINT_URL: decoy.endpoint,
      AWS_CONFIG_FILE: dir.resolve('config'),
      AWS_SHARED_CREDENTIALS_FILE: dir.resolve('credentials'),
      AWS_EC2_METADATA_DISABLED: 'true',
    });
    const readFile = jest.spyOn(fs, 'readFile');
    const probes = probesWith({ s3: [store.settings] });
    expect((await probes.freshBucket(wiki)).state).toBe('found');
    expect(store.requests[0].headers.authorization).toContain('probe-key-id/');
    expect(JSON.stringify(store.requests[0].headers)).not.toContain('ambient');
    expect(decoy.requests).toEqual([]);
    expect(readFile).not.toHaveBeenCalled();
  });
});
