import { readFileSync } from 'node:fs';
import { Server } from 'node:net';
import type { BackendFeature } from '@backstage/backend-plugin-api';
import { mockServices, startTestBackend } from '@backstage/backend-test-utils';
import { catalogServiceMock } from '@backstage/plugin-catalog-node/testUtils';
import scaffolderPlugin from '@backstage/plugin-scaffolder-backend';
import { checkoutPath, waitFor } from 'sandbox';
import { parse } from 'yaml';
import { scaffolderModuleTofuWorkspace } from '../../module';

export interface FinishedTask {
  /** The message of the error that ended it. */
  error?: string;
  links: { title: string; url: string }[];
  text: { title: string; content: string }[];
  /** Every event, as JSON. */
  log: string;
}

/** The real scaffolder with our module and the shipped templates, unedited. */
export async function startScaffolder(options: {
  config: object;
  /** Where the tofu-workspace backend is. */
  backendUrl: string;
  features: BackendFeature[];
  /** In the simulated catalog, beside the templates. */
  entities?: object[];
}) {
  const read = (path: string) =>
    parse(readFileSync(checkoutPath('templates', path), 'utf8'));
  const entities = [
    ...read('all.yaml').spec.targets.map(read),
    ...(options.entities ?? []),
  ];
  const getBaseUrl = async (): Promise<string> => options.backendUrl;

  // The test backend listens on every interface, and has no option for that.
  const { listen } = Server.prototype;
  const onLoopback = jest
    .spyOn(Server.prototype, 'listen')
    .mockImplementation(function listenOnLoopback(
      this: Server,
      ...args: any[]
    ) {
      return Reflect.apply(listen, this, [0, '127.0.0.1', args.at(-1)]);
    });
  const backend = await startTestBackend({
    features: [
      scaffolderPlugin,
      scaffolderModuleTofuWorkspace,
      catalogServiceMock.factory({ entities }),
      mockServices.rootConfig.factory({ data: options.config as {} }),
      mockServices.discovery.mock({ getBaseUrl }).factory,
      ...options.features,
    ],
  }).finally(() => onLoopback.mockRestore());
  const baseUrl = `http://127.0.0.1:${backend.server.port()}`;

  async function call(route: string, body?: object): Promise<any> {
    const url = `${baseUrl}/api/scaffolder/v2${route}`;
    const response = await fetch(url, {
      method: body ? 'POST' : 'GET',
      // A kept-alive socket can time out just as it is reused.
      headers: { 'Content-Type': 'application/json', Connection: 'close' },
      body: JSON.stringify(body),
    });
    if (!response.ok) {
      throw new Error(await response.text());
    }
    return response.json();
  }

  return {
    stop: () => backend.stop(),

    async run(
      template: string,
      values: object,
      secrets?: object,
    ): Promise<FinishedTask> {
      const templateRef = `template:default/${template}`;
      const { id } = await call('/tasks', { templateRef, values, secrets });
      await waitFor(`the task of ${template} to end`, async () =>
        ['completed', 'failed'].includes((await call(`/tasks/${id}`)).status),
      );
      const events = await waitFor('its last event', async () => {
        const all: any[] = await call(`/tasks/${id}/events`);
        return all.at(-1).type === 'completion' && all;
      });
      const { output, error } = events.at(-1).body;
      return { ...output, error: error?.message, log: JSON.stringify(events) };
    },

    dryRun(template: string, values: object): Promise<any> {
      return call('/dry-run', {
        template: entities.find(each => each.metadata.name === template),
        values,
        directoryContents: [],
      });
    },
  };
}
