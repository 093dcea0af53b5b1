import { resolveSafeChildPath } from '@backstage/backend-plugin-api';
import { InputError } from '@backstage/errors';
import {
  createTemplateAction,
  type TemplateAction,
} from '@backstage/plugin-scaffolder-node';
import { mkdir, readdir } from 'node:fs/promises';
import { resolveBase } from '../branches';
import { cloneBranch } from '../cloneBranch';
import type { GitHosts } from '../hosts/GitHosts';
import { fetchExamples } from './examples';
import { repositoryInputs } from './inputs';

/**
 * Clones, where `fetch:plain` downloads an archive. An archive obeys
 * `.gitattributes`, so its bytes may not be those in Git, and Backstage
 * misreads a Gitea branch with a slash in its name.
 */
export function createFetchRepositoryAction(
  hosts: GitHosts,
): TemplateAction<any, any> {
  return createTemplateAction({
    id: 'tofu:repository:fetch',
    description:
      'Fetches one branch of a Gitea, GitHub or GitLab repository, byte for byte.',
    examples: fetchExamples,
    supportsDryRun: true,
    schema: {
      input: {
        ...repositoryInputs,
        branch: z =>
          z
            .string()
            .optional()
            .describe("Default: the repository's default branch."),
        targetPath: z =>
          z
            .string()
            .optional()
            .describe("An empty folder in the task's workspace. Default: `.`"),
      },
      output: {
        repoUrl: z => z.string().describe('As `host?owner=…&repo=…`.'),
        branch: z => z.string().describe('The branch that was fetched.'),
        webUrl: z => z.string().describe("The repository's web page."),
      },
    },
    async handler(ctx) {
      const { targetPath = '.' } = ctx.input;
      const host = await hosts.connect(ctx);
      const { branch } = await resolveBase(host, ctx.input.branch?.trim());
      const { cloneUrl, webUrl } = await host.describe();

      const dir = resolveSafeChildPath(ctx.workspacePath, targetPath);
      await mkdir(dir, { recursive: true });
      if ((await readdir(dir)).length > 0) {
        throw new InputError(
          `The folder "${targetPath}" is not empty. Fetch first, or choose another targetPath.`,
        );
      }

      ctx.logger.info(`Fetching "${branch}" of ${webUrl}`);
      await cloneBranch({
        url: cloneUrl,
        branch,
        dir,
        auth: host.cloneAuth,
        signal: ctx.signal,
      });

      ctx.output('repoUrl', host.address.repoUrl);
      ctx.output('branch', branch);
      ctx.output('webUrl', webUrl);
    },
  });
}
