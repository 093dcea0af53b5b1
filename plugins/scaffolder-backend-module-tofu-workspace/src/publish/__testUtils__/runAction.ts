import { mockServices } from '@backstage/backend-test-utils';
import { ConfigReader } from '@backstage/config';
import type { ActionContext } from '@backstage/plugin-scaffolder-node';
import { createMockActionContext } from '@backstage/plugin-scaffolder-node-test-utils';
import { applyPlan } from '../../changes/applyPlan';
import type { Repository } from '../../repository/Repository';
import { createPublishActions } from '../createPublishActions';

type Context = ActionContext<any, any>;

/** Calls a handler as a task's step would, and gives its outputs. */
export async function runHandler(
  handler: (ctx: Context) => Promise<void>,
  context: Pick<Context, 'workspacePath' | 'input'> & Partial<Context>,
): Promise<Record<string, any>> {
  const outputs: Record<string, any> = {};
  await handler({
    ...createMockActionContext({ workspacePath: context.workspacePath }),
    logger: mockServices.logger.mock(),
    output: (name, value) => Object.assign(outputs, { [name]: value }),
    ...context,
  } as Context);
  return outputs;
}

export function runPublishAction(
  config: object,
  id: string,
  context: Parameters<typeof runHandler>[1],
): Promise<Record<string, any>> {
  const actions = createPublishActions({
    config: new ConfigReader(config as {}),
  });
  return runHandler(actions.find(each => each.id === id)!.handler, context);
}

/** Edits the checkout as one of our actions would. */
export function edit(
  workspacePath: string,
  plan: (repository: Repository) => void,
): Promise<Record<string, any>> {
  return runHandler(
    ctx =>
      applyPlan(ctx, repository => {
        plan(repository);
        return [];
      }),
    { workspacePath, input: {} },
  );
}
