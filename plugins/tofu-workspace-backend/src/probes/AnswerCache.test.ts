import { waitFor } from 'sandbox';
import {
  buckets,
  fullListing,
  passSeconds,
  probesWith,
  s3Error,
  startFakeStore,
} from './__testUtils__/probing';

jest.setTimeout(60_000);
afterEach(() => jest.restoreAllMocks());

const wiki = { name: 'wiki' };
const requested = (store, count) =>
  waitFor('requests', () => store.requests.length >= count, { intervalMs: 5 });

describe('renewing', () => {
  it('asks again after 15 seconds for a viewer, and after an hour otherwise', async () => {
    const store = await startFakeStore();
    const probes = probesWith({ s3: [store.settings] });
    const renew = urgency => probes.renew(buckets('wiki'), urgency);
    passSeconds(0);
    expect(await Promise.all([renew('viewed'), renew('viewed')])).toEqual([
      true,
      true,
    ]);
    passSeconds(14);
    expect(await renew('viewed')).toBe(false);
    passSeconds(1);
    expect([await renew('background'), await renew('viewed')]).toEqual([
      false,
      true,
    ]);
    passSeconds(3599);
    expect(await renew('background')).toBe(false);
    passSeconds(1);
    expect(await renew('background')).toBe(true);
    expect(store.requests).toHaveLength(3);
  });

  it('replaces an old answer with a failure, logs it once and retries within minutes', async () => {
    let status = 200;
    const store = await startFakeStore(({ reply }) =>
      reply(status, fullListing('wiki')),
    );
    const probes = probesWith({ s3: [store.settings] });
    await probes.freshBucket(wiki);
    status = 503;
    await probes.renew(buckets('wiki', 'blog'), 'fresh');
    expect(probes.bucket(wiki).state).toBe('failed');
    expect(probes.logger.warn).toHaveBeenCalledTimes(1);
    passSeconds(300);
    expect(await probes.renew(buckets('wiki'), 'background')).toBe(true);
  });

  it('gives `fresh` its own request, whose answer an earlier one cannot replace', async () => {
    const store = await startFakeStore(() => {});
    const probes = probesWith({ s3: [store.settings] });
    const earlier = probes.renew(buckets('wiki'), 'fresh');
    await requested(store, 1);
    passSeconds(5);
    const at = new Date(Date.now()).toISOString();
    const later = probes.freshBucket(wiki);
    await requested(store, 2);
    passSeconds(5);
    store.requests[1].reply(200, fullListing('wiki'));
    expect(await later).toEqual({ state: 'found', empty: false, at });

    store.requests[0].reply(404, s3Error('NoSuchBucket'));
    await earlier;
    expect(probes.bucket(wiki).state).toBe('found');
  });

  it('serves viewers and verdicts while sweeps of 10,000 buckets hang', async () => {
    const store = await startFakeStore(({ bucket, reply }) => {
      if (bucket.startsWith('app-4999')) reply(200, fullListing(bucket));
    });
    const probes = probesWith({ s3: [store.settings], timeoutSeconds: 300 });
    const sweep = () =>
      Array.from({ length: 5000 }, (_, app) =>
        probes.renew(buckets(`app-${app}-a`, `app-${app}-b`), 'background'),
      );
    const first = sweep();
    // Only the app whose checks are running has anything to wait for.
    expect(await Promise.all(sweep().slice(1))).not.toContain(true);

    expect(await probes.renew(buckets('app-4999-a'), 'viewed')).toBe(true);
    expect((await probes.freshBucket({ name: 'app-4999-b' })).state).toBe(
      'found',
    );
    expect(await first[4999]).toBe(true);
    await requested(store, 4);
    expect(store.requests).toHaveLength(4);
  });

  it('leaves no old answer for a `fresh` call that a stop cuts short', async () => {
    const store = await startFakeStore(({ reply }) => {
      if (store.requests.length === 1) reply(404, s3Error('NoSuchBucket'));
    });
    const probes = probesWith({ s3: [store.settings], timeoutSeconds: 300 });
    await probes.freshBucket(wiki);
    const cut = probes.freshBucket(wiki);
    await requested(store, 2);
    probes.stop();
    expect(await cut).toEqual({ state: 'pending' });
    expect(await probes.renew(buckets('wiki'), 'fresh')).toBe(false);
  });
});
