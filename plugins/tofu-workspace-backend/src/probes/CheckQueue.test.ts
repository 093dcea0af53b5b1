import { CheckQueue } from './CheckQueue';

describe('CheckQueue', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  function queueOf(perSecond, check = async () => {}) {
    const started = [];
    const queue = new CheckQueue(perSecond, key => {
      started.push(key);
      return check();
    });
    const fill = (urgency, count) =>
      Array.from({ length: count }, (_, n) =>
        queue.add(`${urgency}-${n}`, urgency),
      );
    return { queue, started, fill };
  }

  it.each([
    ['background', 55],
    ['viewed', 60],
    ['fresh', 60],
  ])(
    'holds %s checks to the rate after a short burst',
    async (urgency, count) => {
      const { started, fill } = queueOf(5);
      fill(urgency, 500);
      await jest.advanceTimersByTimeAsync(10_100);
      expect(started).toEqual(
        Array.from({ length: count }, (_, n) => `${urgency}-${n}`),
      );
    },
  );

  it('starts a viewed check at once although the background uses the whole rate', async () => {
    const { queue, started, fill } = queueOf(5);
    fill('background', 500);
    await jest.advanceTimersByTimeAsync(3_000);
    queue.add('background-400', 'viewed');
    expect(started.at(-1)).toBe('background-400');
  });

  it('puts a fresh check before every waiting viewer', async () => {
    const { queue, started, fill } = queueOf(1);
    fill('viewed', 50);
    queue.add('verdict', 'fresh');
    await jest.advanceTimersByTimeAsync(1_100);
    expect(started).toEqual(['viewed-0', 'viewed-1', 'verdict']);
  });

  it('keeps places free for urgent checks, and turns background work away when full', async () => {
    const { queue, started, fill } = queueOf(1000, () => new Promise(() => {}));
    expect(await fill('background', 20_003).at(-1)).toBe(false);
    fill('viewed', 50);
    queue.add('verdict', 'fresh');
    expect(started).toHaveLength(7);
    expect(started.at(-1)).toBe('verdict');
  });
});
