import { InputError } from '@backstage/errors';
import {
  createTemplateAction,
  type TemplateAction,
} from '@backstage/plugin-scaffolder-node';
import type { PullRequest } from '../hosts/GitHost';
import type { GitHosts } from '../hosts/GitHosts';
import { operationOf } from '../operationOf';
import { describePlan, planPullRequest } from '../planPullRequest';
import { readChanges } from '../readChanges';
import { openExamples } from './examples';
import { changeInputs } from './inputs';

const ACTIONS = {
  gitea: { id: 'tofu:gitea:openPullRequest', noun: 'Gitea pull request' },
  gitlab: { id: 'tofu:gitlab:openMergeRequest', noun: 'GitLab merge request' },
};

/**
 * For the hosts where Backstage has no action that will do: it has none for
 * Gitea, and GitLab's cannot edit and delete in one request.
 */
export function createOpenPullRequestAction(
  hosts: GitHosts,
  type: keyof typeof ACTIONS,
): TemplateAction<any, any> {
  const { id, noun } = ACTIONS[type];
  return createTemplateAction({
    id,
    description: `Opens a ${noun} with one commit that creates, edits and deletes files. A rerun returns the open one and leaves it as it is.`,
    examples: openExamples(id, `${type}.example.com`),
    supportsDryRun: true,
    schema: {
      input: {
        ...changeInputs,
        title: z => z.string().min(1).describe("Also the commit's message."),
        description: z => z.string().optional().describe('In Markdown.'),
      },
      output: {
        created: z => z.boolean().describe('Whether this run opened it.'),
        remoteUrl: z =>
          z
            .string()
            .optional()
            .describe('The new or already open request, if there is one.'),
        pullRequestNumber: z => z.number().optional().describe('Its number.'),
        branchName: z => z.string().optional().describe('Its branch.'),
      },
    },
    async handler(ctx) {
      const { title, description = '' } = ctx.input;
      const host = await hosts.connect(ctx);
      const { address, writer } = host;
      if (address.type !== type || !writer) {
        throw new InputError(
          `${id} cannot publish to ${address.host}, which is configured as ${address.type}.`,
        );
      }
      const changes = await readChanges(ctx.workspacePath, ctx.input);

      function finish(created: boolean, request?: PullRequest): void {
        ctx.output('created', created);
        if (request) {
          ctx.output('remoteUrl', request.url);
          ctx.output('pullRequestNumber', request.number);
          ctx.output('branchName', request.branch);
        }
      }

      if (ctx.isDryRun) {
        for (const file of changes) {
          ctx.logger.info(`Would ${operationOf(file)} ${file.path}`);
        }
        finish(false);
        return;
      }

      const plan = await planPullRequest(host, ctx.input, changes);
      ctx.logger.info(describePlan(plan));
      if (plan.next !== 'open') {
        finish(false, plan.next === 'reuse' ? plan.pullRequest : undefined);
        return;
      }

      // A recovered task goes on with the branch that it made.
      const branch = await ctx.checkpoint({
        key: `commit.${address.repoUrl}.${ctx.input.branchName}`,
        async fn() {
          await writer.commit({ ...plan, message: title });
          return plan.branch;
        },
      });
      const request = await writer.openPullRequest({
        baseBranch: plan.base.branch,
        branch,
        title,
        description,
      });
      ctx.logger.info(`Opened ${request.url}`);
      finish(true, request);
    },
  });
}
