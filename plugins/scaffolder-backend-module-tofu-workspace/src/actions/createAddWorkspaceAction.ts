import { createTemplateAction } from '@backstage/plugin-scaffolder-node';
import { applyPlan } from '../changes/applyPlan';
import { commonInputs, commonOutputs } from '../changes/schemas';
import { findOverlay } from '../layout/findOverlay';
import type { LayoutSettings } from '../layout/settings';
import { describeExpected } from '../onboarding/describeExpected';
import { planWorkspace } from '../onboarding/planWorkspace';
import { workspaceWrapper } from '../onboarding/WrapperKind';
import { examples } from './createAddWorkspaceAction.examples';
import { recipientsInput, wrapperInputs } from './wrapperInputs';

export function createAddWorkspaceAction(settings: LayoutSettings) {
  return createTemplateAction({
    id: 'tofu:workspace:add',
    description:
      "Adds a TofuWorkspace and its SOPS-encrypted passphrase to an app's overlay. A passphrase that exists is kept.",
    examples,
    supportsDryRun: true,
    schema: {
      input: {
        ...commonInputs,
        ...wrapperInputs(workspaceWrapper(settings)),
        ...recipientsInput,
      },
      output: commonOutputs,
    },
    handler: ctx =>
      applyPlan(ctx, async repository => {
        const overlay = findOverlay(repository, settings, ctx.input);
        return [
          await planWorkspace(repository, settings, overlay, ctx.input),
          await describeExpected(repository, settings, overlay),
        ];
      }),
  });
}
