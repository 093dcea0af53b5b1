import { act } from '@testing-library/react';

type Answer = object | ((url: URL) => object | Promise<object>);

export function refusal(status: number, message: string) {
  return () =>
    Response.json(
      { error: { name: 'Error', message }, response: { statusCode: status } },
      { status },
    );
}

/** Stands in for the backend's routes and signals, behind the real API client. */
export class FakeBackend {
  readonly requests: string[] = [];
  readonly #listeners = new Set<(message: any) => void>();

  constructor(readonly routes: Record<string, Answer>) {}

  readonly fetch = async (input: unknown, init?: RequestInit) => {
    const url = new URL(String(input));
    const route = url.pathname.replace('/api/tofu-workspace/', '');
    this.requests.push(`${init?.method ?? 'GET'} ${route}${url.search}`);
    const answer =
      this.routes[route] ??
      (route.endsWith('/timeline') ? { events: [] } : refusal(404, route));
    const body = typeof answer === 'function' ? await answer(url) : answer;
    return body instanceof Response ? body : Response.json(body);
  };

  readonly signals = {
    subscribe: (channel: string, listener: (message: any) => void) => {
      if (channel === 'tofu-workspace') this.#listeners.add(listener);
      return { unsubscribe: () => this.#listeners.delete(listener) };
    },
  };

  signal() {
    act(() => this.#listeners.forEach(listener => listener({})));
  }
}
