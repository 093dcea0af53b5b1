import { createTemplateAction } from '@backstage/plugin-scaffolder-node';
import { catalogInfoPathOf, planApp } from '../apps/planApp';
import { applyPlan } from '../changes/applyPlan';
import { commonInputs, commonOutputs } from '../changes/schemas';
import { namedOverlay } from '../layout/findOverlay';
import type { LayoutSettings } from '../layout/settings';
import { examples } from './createAppAction.examples';

export function createAppAction(settings: LayoutSettings) {
  return createTemplateAction({
    id: 'tofu:app:create',
    description:
      "Creates an app's overlay with a namespace and an internal route, lists it for Flux as its siblings are, and writes its catalog-info.yaml.",
    examples,
    supportsDryRun: true,
    schema: {
      input: {
        ...commonInputs,
        owner: z =>
          z.string().describe("The entity's owner: a group's name, or a ref"),
        description: z =>
          z.string().optional().describe("The entity's description"),
        hostname: z =>
          z
            .string()
            .optional()
            .describe(
              "The route's hostname. Default: the app's name in the domain from config, else in that of sibling apps",
            ),
        port: z =>
          z
            .number()
            .int()
            .min(1)
            .max(65535)
            .optional()
            .describe("The port of the app's Service. Default: 80"),
        repoUrl: z =>
          z
            .string()
            .optional()
            .describe("For the entity's annotation tofu-workspace/repo-url"),
      },
      output: {
        ...commonOutputs,
        catalogInfoPath: z =>
          z.string().describe("The entity's file, from the repository's root"),
      },
    },
    handler: ctx =>
      applyPlan(ctx, async repository => {
        const overlay = namedOverlay(repository, settings, ctx.input);
        const section = await planApp(repository, settings, overlay, ctx.input);
        ctx.output('catalogInfoPath', catalogInfoPathOf(overlay));
        return [section];
      }),
  });
}
