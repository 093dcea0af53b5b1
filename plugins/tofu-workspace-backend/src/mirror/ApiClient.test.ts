import { Readable } from 'node:stream';
import { ApiClient } from './ApiClient';
import { Pacer } from './Pacer';
import { DEFAULT_TIMINGS } from './timings';

const thing = (name: string) => ({ metadata: { name, resourceVersion: '1' } });
const event = (name: string) =>
  `${JSON.stringify({ type: 'ADDED', object: thing(name) })}\n`;
const AT_ONCE = { version: '1', seconds: 0 };

/** A client of a simulated server whose whole answer is there at once. */
function clientOf(chunks: Uint8Array[], pacer = new Pacer()) {
  async function* body() {
    yield* chunks;
  }
  return new ApiClient({
    connection: { get: async () => ({ status: 200, body: body() }) },
    pacer,
    timings: DEFAULT_TIMINGS,
    signal: new AbortController().signal,
  });
}

describe('ApiClient', () => {
  it('reads events that are split anywhere, even within a character', async () => {
    const bytes = [...Buffer.from(event('größe') + event('b'))];
    const names: string[] = [];

    await clientOf(bytes.map(byte => Uint8Array.of(byte))).watch(
      '/things',
      AT_ONCE,
      ({ object }) => names.push(object.metadata.name),
    );

    expect(names).toEqual(['größe', 'b']);
  });

  it.each([
    ['in mid-line', event('a').slice(0, 9), 0],
    ['before its time', event('a'), 600],
  ])('does not trust a watch that ends %s', async (_name, text, seconds) => {
    await expect(
      clientOf([Buffer.from(text)]).watch(
        '/things',
        { version: '1', seconds },
        () => {},
      ),
    ).rejects.toMatchObject({ fault: 'broken' });
  });

  it('asks for one further page at a time, and a kind that hangs holds up no other', async () => {
    let open = 0;
    let most = 0;
    const stopped = new AbortController();
    async function get(path) {
      if (path.startsWith('/hangs')) await new Promise(() => {});
      const page = Number(/continue=(\d)/.exec(path)?.[1] ?? 0);
      if (page > 0) {
        most = Math.max(most, ++open);
        await new Promise(setImmediate);
        open--;
      }
      const next = page < 2 ? String(page + 1) : undefined;
      const metadata = { resourceVersion: '1', continue: next };
      const text = JSON.stringify({ items: [thing(`t${page}`)], metadata });
      return { status: 200, body: Readable.from([Buffer.from(text)]) };
    }
    const client = new ApiClient({
      connection: { get },
      pacer: new Pacer(),
      timings: DEFAULT_TIMINGS,
      signal: stopped.signal,
    });
    const onObject = jest.fn();

    const hanging = client.list('/hangs', onObject);
    await Promise.all(['/a', '/b', '/c'].map(it => client.list(it, onObject)));
    stopped.abort();

    await expect(hanging).rejects.toMatchObject({ fault: 'silent' });
    expect(onObject).toHaveBeenCalledTimes(9);
    expect(most).toBe(1);
  });

  it('lets the event loop turn during lists and bursts of events, over all kinds together', async () => {
    const items = Array.from({ length: 10 }, (_, n) => thing(`t${n}`));
    const list = JSON.stringify({ items, metadata: { resourceVersion: '1' } });
    const burst = event('a').repeat(10);
    const pacer = new Pacer();
    const perTurn = [0];
    let ticker = setImmediate(function tick() {
      perTurn.push(0);
      ticker = setImmediate(tick);
    });
    const costly = () => {
      const end = performance.now() + 3;
      while (performance.now() < end);
      perTurn[perTurn.length - 1] += 1;
    };

    await Promise.all(
      Array.from({ length: 10 }, (_, n) =>
        n % 2
          ? clientOf([Buffer.from(list)], pacer).list('/things', costly)
          : clientOf([Buffer.from(burst)], pacer).watch(
              '/things',
              AT_ONCE,
              costly,
            ),
      ),
    );
    clearImmediate(ticker);

    expect(perTurn.reduce((sum, count) => sum + count)).toBe(100);
    expect(Math.max(...perTurn)).toBeLessThanOrEqual(8);
  });
});
