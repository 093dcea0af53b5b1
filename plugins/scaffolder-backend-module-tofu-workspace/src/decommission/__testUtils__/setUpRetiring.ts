import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import {
  createMockDirectory,
  mockCredentials,
  mockServices,
} from '@backstage/backend-test-utils';
import type { DecommissionStage } from 'backstage-plugin-tofu-workspace-common';
import {
  type AppLayout,
  generateAgeKey,
  layOutRepository,
  parseManifests,
  readTree,
  run,
  type Tree,
  writeTree,
} from 'sandbox';
import { runHandler } from '../../publish/__testUtils__/runAction';
import { CHANGES_FOLDER } from '../../repository/Repository';
import { createDecommissionAction } from '../createDecommissionAction';
import { type ReportFields, reportOffering } from './reports';
import { SimulatedBackend, type Verdicts } from './SimulatedBackend';

export const WIKI = {
  name: 'wiki',
  owner: 'team-a',
  workspace: true,
  backups: true,
};
export const OVERLAY = 'k8s/apps/wiki/talos';
export const INITIATOR = mockCredentials.user('user:default/guest');

export interface StageOptions {
  input?: object;
  config?: object;
  /** Changes to a report that offers the stage. */
  report?: ReportFields;
  answer?: Verdicts;
  isDryRun?: boolean;
}

const layouts = new Map<string, Tree>();

/** Kept, since each secret in a layout costs a run of sops. */
async function layOut(apps: AppLayout[]): Promise<Tree> {
  const key = JSON.stringify(apps);
  if (!layouts.has(key)) {
    const { recipient } = await generateAgeKey();
    const environments = { staging: {} };
    layouts.set(key, await layOutRepository({ recipient, apps, environments }));
  }
  return layouts.get(key)!;
}

/** Checkouts of the reference layout, on which the action runs against a simulated backend. */
export function setUpRetiring() {
  const directory = createMockDirectory();
  const backend = new SimulatedBackend();
  const event = { success: jest.fn(), fail: jest.fn() };
  const auditor = { createEvent: jest.fn(async () => event) };
  beforeAll(() => backend.start());
  afterAll(() => backend.stop());

  async function checkOut(apps: AppLayout[], more: Tree = {}) {
    const dir = directory.resolve(randomUUID());
    await writeTree(dir, { ...(await layOut(apps)), ...more });

    async function stage(name: DecommissionStage, options: StageOptions = {}) {
      jest.clearAllMocks();
      backend.calls = [];
      backend.answer =
        options.answer ??
        (({ environment: cluster, namespace }) => ({
          report: reportOffering(name, {
            cluster,
            namespace,
            ...options.report,
          }),
          matchedBy: 'name',
        }));
      const action = createDecommissionAction({
        config: mockServices.rootConfig({ data: options.config as {} }),
        auth: mockServices.auth({ pluginId: 'scaffolder' }),
        discovery: mockServices.discovery.mock({
          getBaseUrl: async () => backend.url,
        }),
        auditor,
      });
      try {
        return await runHandler(action.handler, {
          workspacePath: dir,
          input: {
            app: 'wiki',
            confirm: 'wiki',
            stage: name,
            ...options.input,
          },
          isDryRun: options.isDryRun,
          getInitiatorCredentials: async () => INITIATOR,
        });
      } finally {
        await rm(join(dir, CHANGES_FOLDER), { recursive: true, force: true });
      }
    }

    return {
      dir,
      stage,
      files: () => readTree(dir),
      write: (files: Tree) => writeTree(dir, files),
      build: async (path: string): Promise<any[]> =>
        parseManifests(await run('kustomize', ['build', join(dir, path)])),

      /** Runs all three stages, and gives the outputs of the last. */
      async retire(options: StageOptions = {}) {
        await stage('prepare', options);
        await stage('destroy', options);
        return stage('remove', options);
      },

      /** Expects the stage to fail with this message, and to leave every file as it was. */
      async refuses(
        name: DecommissionStage,
        options: StageOptions,
        message: string | RegExp,
      ): Promise<void> {
        const before = await readTree(dir);
        await expect(stage(name, options)).rejects.toThrow(message);
        expect(await readTree(dir)).toEqual(before);
      },
    };
  }

  return { checkOut, backend, auditor, event };
}
