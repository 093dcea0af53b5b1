import type { Config } from '@backstage/config';
import { InputError } from '@backstage/errors';
import { z } from 'zod';
import { readWorkspaceKind } from './readWorkspaceKind';

const text = z.string().min(1);

const wrapperSchema = z
  .object({
    component: text,
    folder: text,
    secretFile: text,
    secretName: text,
    secretKey: text,
  })
  .partial()
  .strict();

const schema = z.object({
  repository: z
    .object({
      overlayPath: text.optional(),
      environmentsWithoutWorkspace: z.array(text).default(['edge']),
      workspace: wrapperSchema.default({}),
      backups: wrapperSchema.default({}),
      internalDomain: text.optional(),
    })
    .strict()
    .default({}),
  // These two are the backend plugin's keys, so that both agree.
  internalRoutes: z
    .object({
      gateways: z.array(text).default(['internal', 'envoy-internal']),
      hostnameSuffixes: z.array(text).default([]),
      labels: z.array(text).default([]),
    })
    .default({}),
  environments: z.record(z.object({ cluster: text.optional() })).default({}),
});

/** How an app wraps a shared component, and the Secret that it supplies. */
export type WrapperNames = Required<z.output<typeof wrapperSchema>>;

/** `tofuWorkspace.repository`. What is left out is learned from sibling apps. */
export type LayoutSettings = z.output<typeof schema>['repository'] &
  Omit<z.output<typeof schema>, 'repository'> & {
    workspaceKind: string;
    scheduleLabel: string;
  };

export function readLayoutSettings(config: Config): LayoutSettings {
  const result = schema.safeParse({
    repository: config.getOptional('tofuWorkspace.repository'),
    internalRoutes: config.getOptional('tofuWorkspace.internalRoutes'),
    environments: config.getOptional('tofuWorkspace.environments'),
  });
  if (!result.success) {
    const problems = result.error.issues.map(
      ({ path, message }) => `tofuWorkspace.${path.join('.')}: ${message}`,
    );
    throw new InputError(`Invalid config. ${problems.join('; ')}`);
  }
  const { repository, ...shared } = result.data;
  return {
    ...repository,
    ...shared,
    workspaceKind: readWorkspaceKind(config).kind,
    scheduleLabel:
      config.getOptionalString('tofuWorkspace.workspace.scheduleLabel') ??
      'crossplane-workspace=true',
  };
}
