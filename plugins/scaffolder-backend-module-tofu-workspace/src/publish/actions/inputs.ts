import type { Zod } from '../../changes/schemas';

// Spelled out, because the scaffolder's copy of Zod has no name to import it by.
type Text = ReturnType<Zod['string']>;
type OptionalText = ReturnType<Text['optional']>;
type OptionalList = ReturnType<ReturnType<Text['array']>['optional']>;

export const repositoryInputs = {
  repoUrl: (z: Zod): Text =>
    z
      .string()
      .describe(
        "The repository's web address, or `host?owner=…&repo=…`. The host must be under `integrations` in the portal's config.",
      ),
  token: (z: Zod): OptionalText =>
    z
      .string()
      .optional()
      .describe(
        "A user's access token, used in place of the portal's account. Required under `scaffolder.requireScmUserCredentials`.",
      ),
};

// Named as in Backstage's publish:github:pull-request, so that one input block serves every host.
export const changeInputs = {
  ...repositoryInputs,
  branchName: (z: Zod): Text =>
    z
      .string()
      .describe(
        'The new branch. A rerun finds its open request by this name. If the name is taken, `_2`, `_3` and so on is appended.',
      ),
  targetBranchName: (z: Zod): OptionalText =>
    z
      .string()
      .optional()
      .describe(
        "The branch that was fetched. Default: the repository's default.",
      ),
  sourcePath: (z: Zod): Text =>
    z
      .string()
      .describe('The `changesPath` output of the last step that edited files.'),
  filesToDelete: (z: Zod): OptionalList =>
    z
      .array(z.string())
      .optional()
      .describe('The `deletedFiles` output of the same step.'),
};
