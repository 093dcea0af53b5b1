import {
  createTemplateAction,
  type TemplateAction,
} from '@backstage/plugin-scaffolder-node';
import type { GitHosts } from '../hosts/GitHosts';
import { HOST_TYPES } from '../hosts/parseRepositoryAddress';
import { describePlan, planPullRequest } from '../planPullRequest';
import { readChanges } from '../readChanges';
import { checkExamples } from './examples';
import { changeInputs } from './inputs';

/**
 * Goes before Backstage's own GitHub and GitLab actions. On their own they
 * overwrite what changed upstream, and fail or force-push on a rerun.
 */
export function createCheckPullRequestAction(
  hosts: GitHosts,
): TemplateAction<any, any> {
  return createTemplateAction({
    id: 'tofu:pullRequest:check',
    description:
      'Finds the open pull request of an earlier run, refuses files that changed upstream since the fetch, and picks an unused branch name. Writes nothing.',
    examples: checkExamples,
    supportsDryRun: true,
    schema: {
      input: changeInputs,
      output: {
        openOn: z =>
          z
            .enum([...HOST_TYPES, 'none'])
            .describe(
              'Whose action is to open the request. `none` if one is open already, or nothing changes.',
            ),
        alreadyOpen: z =>
          z
            .boolean()
            .describe("Whether an earlier run's request is still open."),
        branchName: z =>
          z
            .string()
            .optional()
            .describe("The branch to create, or the open request's."),
        remoteUrl: z =>
          z.string().optional().describe('The request that is open already.'),
      },
    },
    async handler(ctx) {
      const host = await hosts.connect(ctx);
      const changes = await readChanges(ctx.workspacePath, ctx.input);
      const plan = await planPullRequest(host, ctx.input, changes);
      ctx.logger.info(describePlan(plan));

      ctx.output('openOn', plan.next === 'open' ? host.address.type : 'none');
      ctx.output('alreadyOpen', plan.next === 'reuse');
      if (plan.next === 'open') {
        ctx.output('branchName', plan.branch);
      } else if (plan.next === 'reuse') {
        ctx.output('branchName', plan.pullRequest.branch);
        ctx.output('remoteUrl', plan.pullRequest.url);
      }
    },
  });
}
