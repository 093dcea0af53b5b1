import type { TemplateActionOptions } from '@backstage/plugin-scaffolder-node';

type InputSchema = NonNullable<TemplateActionOptions['schema']>['input'];

/** The scaffolder's own copy of Zod, whose types need not be those of ours. */
export type Zod = Parameters<NonNullable<InputSchema>[string]>[0];

declare const zod: Zod;

/** Schema callbacks for these values, typed without naming that copy. */
export type Fields<Values> = {
  [Name in keyof Values]: (
    z: Zod,
  ) => ReturnType<typeof zod.custom<Values[Name]>>;
};

/** The inputs of every action that edits an app. The scaffolder applies no defaults: `findOverlay` and `applyPlan` do. */
export const commonInputs: Fields<{
  app: string;
  environment: string | undefined;
  repoPath: string | undefined;
  overlayPath: string | undefined;
}> = {
  app: (z: Zod) =>
    z.string().describe("The app's namespace, or the name of its folder"),
  environment: (z: Zod) =>
    z.string().optional().describe('The environment. Default: talos'),
  repoPath: (z: Zod) =>
    z
      .string()
      .optional()
      .describe("The checkout inside the task's workspace. Default: ."),
  overlayPath: (z: Zod) =>
    z
      .string()
      .optional()
      .describe(
        "The overlay's folder from the repository's root; may hold {app} and {environment}. Default: from config, else found in the repository",
      ),
};

/** The outputs that `applyPlan` sets. */
export const commonOutputs: Fields<CommonOutputs> = {
  changed: (z: Zod) => z.boolean().describe('Whether this step changed a file'),
  changedFiles: (z: Zod) =>
    z
      .array(z.string())
      .describe('Every path that the steps so far created, edited or deleted'),
  changesPath: (z: Zod) =>
    z
      .string()
      .describe(
        "A folder in the task's workspace with only the files that the steps so far created or edited",
      ),
  deletedFiles: (z: Zod) =>
    z.array(z.string()).describe('The paths that the steps so far deleted'),
  summary: (z: Zod) =>
    z
      .string()
      .describe('Markdown that describes the steps so far, for a pull request'),
};

export type CommonOutputs = {
  changed: boolean;
  changedFiles: string[];
  changesPath: string;
  deletedFiles: string[];
  summary: string;
};
