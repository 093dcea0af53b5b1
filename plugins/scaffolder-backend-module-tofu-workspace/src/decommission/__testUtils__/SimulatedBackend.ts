import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type {
  VerdictRequest,
  VerdictResponse,
} from 'backstage-plugin-tofu-workspace-common';

export type Verdicts = (
  request: VerdictRequest,
) => VerdictResponse | { status: number; message: string };

/** Plays the tofu-workspace backend's route for verdicts, on loopback. */
export class SimulatedBackend {
  answer: Verdicts = () => ({ status: 500, message: 'No answer was set' });
  calls: (VerdictRequest & { authorization?: string })[] = [];

  readonly #server = createServer(async (request, response) => {
    const body = (await json(request)) as VerdictRequest;
    this.calls.push({ ...body, authorization: request.headers.authorization });
    const answer = this.answer(body);
    response.setHeader('Content-Type', 'application/json');
    if ('report' in answer) {
      response.end(JSON.stringify(answer));
      return;
    }
    const { status: statusCode, message } = answer;
    const error = { name: 'Error', message };
    response.statusCode = statusCode;
    response.end(JSON.stringify({ error, response: { statusCode } }));
  });

  async start(): Promise<void> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  async stop(): Promise<void> {
    this.#server.closeAllConnections();
    await once(this.#server.close(), 'close');
  }
}
