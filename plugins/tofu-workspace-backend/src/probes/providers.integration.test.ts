import {
  AbortMultipartUploadCommand,
  CreateMultipartUploadCommand,
  DeleteObjectCommand,
  ListObjectsV2Command,
  PutBucketVersioningCommand,
  PutObjectCommand,
} from '@aws-sdk/client-s3';
import { createMockDirectory } from '@backstage/backend-test-utils';
import { run, startMinio, startNetbird } from 'sandbox';
import { probesWith } from './__testUtils__/probing';

jest.setTimeout(180_000);

describe('the S3 probe, on MinIO', () => {
  const dir = createMockDirectory({ content: { 'data.txt': 'precious' } });
  let minio;
  beforeAll(async () => (minio = await startMinio()));
  afterAll(() => minio?.stop());

  function probesFor(overrides = {}) {
    const { endpoint, accessKeyId, secretAccessKey } = minio;
    const store = { endpoint, accessKeyId, secretAccessKey, ...overrides };
    return probesWith({
      s3: [{ ...store, default: true }],
      timeoutSeconds: 60,
    });
  }
  const look = name => probesFor().freshBucket({ name });
  const send = command => minio.client.send(command);
  const empty = { state: 'found', empty: true };
  const notEmpty = { state: 'found', empty: false };

  it('follows a bucket from missing to empty to full', async () => {
    expect(await look('plain')).toMatchObject({ state: 'missing' });
    await minio.createBucket('plain');
    expect(await look('plain')).toMatchObject(empty);
    await minio.putObject('plain', 'deep/down/object', 'x');
    expect(await look('plain')).toMatchObject(notEmpty);
  });

  it('counts old versions and delete markers, which a plain listing hides', async () => {
    const object = { Bucket: 'versioned', Key: 'a' };
    const { Bucket } = object;
    await minio.createBucket(Bucket);
    await send(
      new PutBucketVersioningCommand({
        Bucket,
        VersioningConfiguration: { Status: 'Enabled' },
      }),
    );
    const version = await send(new PutObjectCommand({ ...object, Body: 'x' }));
    const marker = await send(new DeleteObjectCommand(object));
    expect((await send(new ListObjectsV2Command({ Bucket }))).KeyCount).toBe(0);
    expect(await look(Bucket)).toMatchObject(notEmpty);

    const drop = ({ VersionId }) =>
      send(new DeleteObjectCommand({ ...object, VersionId }));
    await drop(version);
    expect(await look(Bucket)).toMatchObject(notEmpty);
    await drop(marker);
    expect(await look(Bucket)).toMatchObject(empty);
  });

  it('counts an unfinished upload', async () => {
    const object = { Bucket: 'uploading', Key: 'data/big' };
    await minio.createBucket(object.Bucket);
    const { UploadId } = await send(new CreateMultipartUploadCommand(object));
    expect(await look(object.Bucket)).toMatchObject(notEmpty);
    await send(new AbortMultipartUploadCommand({ ...object, UploadId }));
    expect(await look(object.Bucket)).toMatchObject(empty);
  });

  it('does not call a restic repository empty that was pruned to nothing', async () => {
    await minio.createBucket('restic');
    const restic = (...args) =>
      run('restic', ['--no-cache', ...args], {
        env: {
          RESTIC_REPOSITORY: `s3:${minio.endpoint}/restic`,
          RESTIC_PASSWORD: 'only for this test',
          AWS_ACCESS_KEY_ID: minio.accessKeyId,
          AWS_SECRET_ACCESS_KEY: minio.secretAccessKey,
          AWS_EC2_METADATA_DISABLED: 'true',
        },
      });
    await restic('init');
    await restic('backup', dir.resolve('data.txt'));
    await restic('forget', '--prune', 'latest');
    expect(JSON.parse(await restic('snapshots', '--json'))).toEqual([]);

    expect(await look('restic')).toMatchObject(notEmpty);
    await minio.emptyBucket('restic');
    expect(await look('restic')).toMatchObject(empty);
  });

  it.each([
    ['accessKeyId', 'InvalidAccessKeyId'],
    ['secretAccessKey', 'SignatureDoesNotMatch'],
  ])('fails with a wrong %s, even for a missing bucket', async (key, code) => {
    const probes = probesFor({ [key]: 'a-wrong-value' });
    const result = await probes.freshBucket({ name: 'never-made' });
    expect(result).toMatchObject({
      state: 'failed',
      message: expect.stringContaining(`403 ${code}`),
    });
    const told = JSON.stringify([result, probes.logger.warn.mock.calls]);
    expect(told).toContain('A probe failed');
    for (const secret of [
      'a-wrong-value',
      minio.accessKeyId,
      minio.secretAccessKey,
    ]) {
      expect(told).not.toContain(secret);
    }
  });
});

describe('the NetBird probe, on the simulated API', () => {
  let netbird;
  beforeAll(async () => {
    netbird = await startNetbird();
    netbird.addRecord({ name: 'wiki.int.kueber.eu', content: '10.0.0.1' });
    netbird.addRecord({ name: 'wiki.int.kueber.eu', content: '10.0.0.2' });
  });
  beforeEach(() => {
    netbird.failWith(undefined);
    netbird.requests.length = 0;
  });
  afterAll(() => netbird?.stop());

  const probesFor = (overrides = {}, rest = {}) =>
    probesWith({
      netbird: { url: netbird.url, token: netbird.token, ...overrides },
      ...rest,
    });
  const record = (name = 'wiki.int.kueber.eu') => ({
    name,
    zoneId: netbird.zoneId,
  });

  it('answers for every record of a zone from one listing', async () => {
    const probes = probesFor();
    const targets = [record('Wiki.int.kueber.eu.'), record('no.int.kueber.eu')];
    expect(probes.dnsRecord(targets[0])).toEqual({ state: 'pending' });
    const renewed = await Promise.all(
      targets.map(target =>
        probes.renew({ buckets: [], dnsRecords: [target] }, 'background'),
      ),
    );
    expect(renewed).toEqual([true, true]);
    expect(targets.map(probes.dnsRecord)).toMatchObject([
      {
        state: 'found',
        records: [
          { type: 'A', content: '10.0.0.1' },
          { type: 'A', content: '10.0.0.2' },
        ],
      },
      { state: 'missing' },
    ]);
    expect(netbird.requests).toEqual([
      `GET /api/dns/zones/${netbird.zoneId}/records`,
    ]);
  });

  it.each(['/', '/api', '/api/'])('accepts a URL ending in %s', async end => {
    const probes = probesFor({ url: netbird.url + end });
    expect((await probes.freshRecord(record())).state).toBe('found');
  });

  it('looks for a record without a zone only in the configured zone', async () => {
    const target = { name: 'wiki.int.kueber.eu' };
    expect((await probesFor().freshRecord(target)).state).toBe('unconfigured');
    expect(netbird.requests).toEqual([]);
    const probes = probesFor({ zoneId: netbird.zoneId });
    expect((await probes.freshRecord(target)).state).toBe('found');
  });

  it.each([403, 404, 429, 500, 200])(
    'fails, and calls nothing missing, on an error body with status %d',
    async status => {
      netbird.failWith(status);
      expect((await probesFor().freshRecord(record())).state).toBe('failed');
    },
  );

  it.each(['a-wrong-token', 'a-wrong\ntoken'])(
    'keeps the token %j out of what it reports',
    async token => {
      const probes = probesFor({ token });
      const result = await probes.freshRecord(record());
      expect(result.state).toBe('failed');
      expect(
        JSON.stringify([result, probes.logger.warn.mock.calls]),
      ).not.toContain('a-wrong');
    },
  );

  it('gives up on a silent server', async () => {
    netbird.failWith('silence');
    const probes = probesFor({}, { timeoutSeconds: 0.2 });
    expect((await probes.freshRecord(record())).message).toBe(
      'NetBird did not answer within 0.2 s.',
    );
  });

  it.each(['..', '../../users', 'a?b'])(
    'does not ask for zone %s',
    async zoneId => {
      const result = await probesFor().freshRecord({ name: 'a', zoneId });
      expect(result.message).toMatch(/not a valid zone id/);
      expect(netbird.requests).toEqual([]);
    },
  );
});
