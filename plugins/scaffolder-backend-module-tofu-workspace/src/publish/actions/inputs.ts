import type { Fields } from '../../changes/schemas';

type RepositoryInput = { repoUrl: string; token: string | undefined };

export const repositoryInputs: Fields<RepositoryInput> = {
  repoUrl: z =>
    z
      .string()
      .describe(
        "The repository's web address, or `host?owner=…&repo=…`. The host must be under `integrations` in the portal's config.",
      ),
  token: z =>
    z
      .string()
      .optional()
      .describe(
        "A user's access token, used in place of the portal's account. Required under `scaffolder.requireScmUserCredentials`.",
      ),
};

// Named as in Backstage's publish:github:pull-request, so that one input block serves every host.
export const changeInputs: Fields<
  RepositoryInput & {
    branchName: string;
    targetBranchName: string | undefined;
    sourcePath: string;
    filesToDelete: string[] | undefined;
  }
> = {
  ...repositoryInputs,
  branchName: z =>
    z
      .string()
      .describe(
        'The new branch. A rerun finds its open request by this name. If the name is taken, `_2`, `_3` and so on is appended.',
      ),
  targetBranchName: z =>
    z
      .string()
      .optional()
      .describe(
        "The branch that was fetched. Default: the repository's default.",
      ),
  sourcePath: z =>
    z
      .string()
      .describe('The `changesPath` output of the last step that edited files.'),
  filesToDelete: z =>
    z
      .array(z.string())
      .optional()
      .describe('The `deletedFiles` output of the same step.'),
};
