/* eslint-disable @backstage/no-relative-monorepo-imports -- the readers are no public API */
import { ConfigReader } from '@backstage/config';
import { type ConfigSchema, loadConfigSchema } from '@backstage/config-loader';
import { readFileSync } from 'node:fs';
import { checkoutPath } from 'sandbox';
import { parse, parseAllDocuments } from 'yaml';
import { readLayoutSettings } from '../../../../plugins/scaffolder-backend-module-tofu-workspace/src/layout/settings';
import { readAssessmentSettings } from '../../../../plugins/tofu-workspace-backend/src/assess/settings';
import { readClusterSettings } from '../../../../plugins/tofu-workspace-backend/src/cluster/settings';
import {
  readEnvironmentSettings,
  readPermissionSettings,
} from '../../../../plugins/tofu-workspace-backend/src/config/settings';
import { readHistorySettings } from '../../../../plugins/tofu-workspace-backend/src/history/settings';
import { readProbeSettings } from '../../../../plugins/tofu-workspace-backend/src/probes/settings';
import { Page } from './Page';

// Starting the plugins on a sample would contact the hosts that it names.
const READERS = [
  readAssessmentSettings,
  readClusterSettings,
  readEnvironmentSettings,
  readHistorySettings,
  readLayoutSettings,
  readPermissionSettings,
  readProbeSettings,
];

/** These mark a manifest, an entity or a template. Any other map counts as config, misspelt or not. */
const NOT_CONFIG = ['apiVersion', 'metadata', 'spec', 'steps'];

const samples = Page.all().flatMap(({ path, blocks }) =>
  blocks
    .filter(({ language }) => /^ya?ml$/.test(language))
    .flatMap(({ heading, text }) =>
      parseAllDocuments(text).map(document => ({
        where: `${path}, ${heading}`,
        errors: document.errors,
        data: document.toJS(),
      })),
    )
    .filter(
      ({ data }) =>
        !Array.isArray(data) && !NOT_CONFIG.some(key => key in data),
    ),
);

describe('config samples', () => {
  let schema: ConfigSchema;
  beforeAll(async () => {
    schema = await loadConfigSchema({
      dependencies: ['app', 'backend'],
      noUndeclaredProperties: true,
    });
  }, 300_000);

  function validate(data): void {
    const base = parse(readFileSync(checkoutPath('app-config.yaml'), 'utf8'));
    schema.process([
      { context: 'app-config.yaml', data: base },
      { context: 'sample', data },
    ]);
    READERS.forEach(read => read(new ConfigReader(data)));
  }

  it.each(samples)('accepts the one in $where', ({ errors, data }) => {
    expect(errors).toEqual([]);
    expect(() => validate(data)).not.toThrow();
  });

  it.each([
    [{ tofuWorkpace: {} }, /tofuWorkpace/],
    [{ tofuWorkspace: { probe: {} } }, /additionalProperty=probe/],
    [{ tofuWorkspace: { templates: { repoUrl: [] } } }, /templates\/repoUrl/],
    [
      { tofuWorkspace: { limits: { probeMinutes: -1 } } },
      /limits.probeMinutes/,
    ],
  ])('would refuse %j', (data, message) => {
    expect(() => validate(data)).toThrow(message);
  });
});
