import { signalApiRef } from '@backstage/plugin-signals-react';
import { TestApiProvider } from '@backstage/test-utils';
import { act, renderHook } from '@testing-library/react';
import { FakeBackend } from '../__testUtils__/FakeBackend';
import { useLiveData } from './useLiveData';

const pass = (ms: number) => act(() => jest.advanceTimersByTimeAsync(ms));

async function follow(load: () => Promise<string>, { signals = true } = {}) {
  const backend = new FakeBackend({});
  const hook = renderHook(props => useLiveData(props.load), {
    initialProps: { load },
    wrapper: ({ children }) => (
      <TestApiProvider apis={signals ? [[signalApiRef, backend.signals]] : []}>
        {children}
      </TestApiProvider>
    ),
  });
  await pass(1000);
  return { ...hook, backend };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('fetches at once on the first signal, and once more for the rest of a burst', async () => {
  const load = jest.fn(async () => 'a');
  const { backend } = await follow(load);

  backend.signal();
  expect(load).toHaveBeenCalledTimes(2);
  for (let i = 0; i < 50; i++) backend.signal();
  await pass(500);
  expect(load).toHaveBeenCalledTimes(3);
  await pass(5000);
  expect(load).toHaveBeenCalledTimes(3);
});

it.each([
  { signals: true, fetches: 4 },
  { signals: false, fetches: 13 },
])(
  'fetches $fetches times in a quiet minute when signals is $signals',
  async ({ signals, fetches }) => {
    const load = jest.fn(async () => 'a');
    await follow(load, { signals });
    await pass(60_000);
    expect(load).toHaveBeenCalledTimes(fetches);
  },
);

it('rests while the tab is hidden and catches up when it is shown', async () => {
  const load = jest.fn(async () => 'a');
  const { backend } = await follow(load);
  const hidden = jest.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  backend.signal();
  await pass(60_000);
  expect(load).toHaveBeenCalledTimes(1);

  hidden.mockRestore();
  document.dispatchEvent(new Event('visibilitychange'));
  await pass(0);
  expect(load).toHaveBeenCalledTimes(2);
});

it('takes a request that hangs for a failure, keeps the data, and recovers', async () => {
  const load = jest.fn(async () => 'a');
  const { backend, result } = await follow(load);
  load.mockReturnValueOnce(new Promise(() => {}));
  backend.signal();
  await pass(16_000);
  expect(result.current.data).toBe('a');
  expect(result.current.error?.message).toMatch('did not answer');

  await pass(5000);
  expect(result.current.error).toBeUndefined();
});

it('never gives a late answer to one question as the answer to the next', async () => {
  let answer = (_: string) => {};
  const { result, rerender } = await follow(
    () => new Promise(resolve => (answer = resolve)),
  );
  rerender({ load: async () => 'staging' });
  await pass(0);
  answer('production');
  await pass(0);
  expect(result.current.data).toBe('staging');
});

it('stops when the screen closes', async () => {
  const load = jest.fn(async () => 'a');
  const { backend, unmount } = await follow(load);
  unmount();
  backend.signal();
  await pass(60_000);
  expect(load).toHaveBeenCalledTimes(1);
});
