import { createTemplateAction } from '@backstage/plugin-scaffolder-node';
import { applyPlan } from '../changes/applyPlan';
import { commonInputs, commonOutputs } from '../changes/schemas';
import {
  overlayBeside,
  planEnvironment,
} from '../environments/planEnvironment';
import { findOverlay } from '../layout/findOverlay';
import { namespaceOf } from '../layout/Overlay';
import type { LayoutSettings } from '../layout/settings';
import { examples } from './createAddEnvironmentAction.examples';
import { recipientsInput } from './wrapperInputs';

export function createAddEnvironmentAction(settings: LayoutSettings) {
  return createTemplateAction({
    id: 'tofu:environment:add',
    description:
      "Copies an app's overlay into a new environment with its own namespace, hostnames, passphrase, restic password and bucket suffix. No secret is copied.",
    examples,
    supportsDryRun: true,
    schema: {
      input: {
        ...commonInputs,
        newEnvironment: z =>
          z
            .string()
            .describe('The environment to add, as a copy of `environment`'),
        namespace: z =>
          z
            .string()
            .optional()
            .describe(
              'Its namespace. Default: <app> on a cluster of its own, else <app>-<newEnvironment>',
            ),
        ...recipientsInput,
      },
      output: {
        ...commonOutputs,
        namespace: z => z.string().describe("The new environment's namespace"),
      },
    },
    handler: ctx =>
      applyPlan(ctx, async repository => {
        const source = findOverlay(repository, settings, ctx.input);
        const overlay = overlayBeside(source, ctx.input.newEnvironment);
        const sections = await planEnvironment(
          repository,
          settings,
          source,
          overlay,
          ctx.input,
        );
        ctx.output(
          'namespace',
          namespaceOf(repository, overlay) ?? overlay.app,
        );
        return sections;
      }),
  });
}
