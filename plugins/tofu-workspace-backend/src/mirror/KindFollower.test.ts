import { mockServices } from '@backstage/backend-test-utils';
import { ClusterError } from '../cluster/ClusterError';
import { KindFollower } from './KindFollower';
import { MirroredKind } from './MirroredKind';
import { DEFAULT_TIMINGS, pause } from './timings';

jest.mock('./timings', () => ({
  ...jest.requireActual('./timings'),
  pause: jest.fn(),
}));

/** The pauses, in whole seconds, that a follower takes when its watches end in these ways. */
async function pausesAfter(outcomes: (Error | undefined)[], random = 0) {
  jest.mocked(pause).mockClear();
  jest.spyOn(Math, 'random').mockReturnValue(random);
  const stop = new AbortController();
  const watches: number[] = [];
  await new KindFollower({
    kind: new MirroredKind({
      definition: { id: 'things', plural: 'things' } as any,
      logger: mockServices.logger.mock(),
      onFact() {},
      onState() {},
    }),
    client: {
      signal: stop.signal,
      timings: DEFAULT_TIMINGS,
      list: async () => '1',
      async watch(_path, { seconds }) {
        watches.push(seconds);
        if (outcomes.length === 0) stop.abort();
        const error = outcomes.shift();
        if (error) throw error;
      },
    } as any,
    discovery: () => ({ locate: async () => ({ root: '/api/v1' }) }) as any,
    onSuspicion() {},
  }).run();
  const pauses = jest.mocked(pause).mock.calls.map(([ms]) => ms / 1000);
  return { pauses, watches };
}

const cut = new ClusterError('broken', 'cut');

afterEach(() => jest.restoreAllMocks());

describe('KindFollower on default timings', () => {
  it('spaces out its retries over ten disconnects', async () => {
    const { pauses } = await pausesAfter(Array(10).fill(cut));
    expect(pauses).toEqual([1, 2, 4, 8, 16, 30, 30, 30, 30, 30]);
  });

  it('starts over only after a whole watch, not after a short one that works', async () => {
    const ok = undefined;
    const { pauses } = await pausesAfter([cut, ok, cut, ok, ok, cut]);
    expect(pauses).toEqual([1, 2, 1]);
  });

  it('waits as long as a throttling server asks, up to five minutes', async () => {
    const { pauses } = await pausesAfter(
      ['17', 'soon', '86400'].map(header =>
        ClusterError.fromAnswer(429, undefined, header),
      ),
    );
    expect(pauses).toEqual([17, 2, 300]);
  });

  it.each([0, 0.999])(
    'renews a watch at most 1.5 times a minute, and gives up on it within a minute',
    async random => {
      const [seconds] = (await pausesAfter([], random)).watches;
      expect(seconds).toBeGreaterThanOrEqual(40);
      expect(seconds + DEFAULT_TIMINGS.graceMs / 1000).toBeLessThan(60);
    },
  );
});
