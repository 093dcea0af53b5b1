import type { Zod } from '../../changes/schemas';

export const repositoryInputs = {
  repoUrl: (z: Zod) =>
    z
      .string()
      .describe(
        "The repository's web address, or `host?owner=…&repo=…`. The host must be under `integrations` in the portal's config.",
      ),
  token: (z: Zod) =>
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
  branchName: (z: Zod) =>
    z
      .string()
      .describe(
        'The new branch. A rerun finds its open request by this name. If the name is taken, `_2`, `_3` and so on is appended.',
      ),
  targetBranchName: (z: Zod) =>
    z
      .string()
      .optional()
      .describe(
        "The branch that was fetched. Default: the repository's default.",
      ),
  sourcePath: (z: Zod) =>
    z
      .string()
      .describe('The `changesPath` output of the last step that edited files.'),
  filesToDelete: (z: Zod) =>
    z
      .array(z.string())
      .optional()
      .describe('The `deletedFiles` output of the same step.'),
};
