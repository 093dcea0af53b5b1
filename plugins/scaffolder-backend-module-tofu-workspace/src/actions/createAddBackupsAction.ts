import { createTemplateAction } from '@backstage/plugin-scaffolder-node';
import { applyPlan } from '../changes/applyPlan';
import { commonInputs, commonOutputs } from '../changes/schemas';
import { findOverlay } from '../layout/findOverlay';
import type { LayoutSettings } from '../layout/settings';
import { describeExpected } from '../onboarding/describeExpected';
import { planBackups } from '../onboarding/planBackups';
import { backupsWrapper } from '../onboarding/WrapperKind';
import { examples } from './createAddBackupsAction.examples';
import { recipientsInput, wrapperInputs } from './wrapperInputs';

export function createAddBackupsAction(settings: LayoutSettings) {
  return createTemplateAction({
    id: 'tofu:backups:add',
    description:
      'Adds k8up backups, their restic password and a bucket suffix to an app that has a workspace. A password or suffix that exists is kept.',
    examples,
    supportsDryRun: true,
    schema: {
      input: {
        ...commonInputs,
        ...wrapperInputs(backupsWrapper(settings)),
        ...recipientsInput,
      },
      output: commonOutputs,
    },
    handler: ctx =>
      applyPlan(ctx, async repository => {
        const overlay = findOverlay(repository, settings, ctx.input);
        return [
          await planBackups(repository, settings, overlay, ctx.input),
          await describeExpected(repository, settings, overlay),
        ];
      }),
  });
}
