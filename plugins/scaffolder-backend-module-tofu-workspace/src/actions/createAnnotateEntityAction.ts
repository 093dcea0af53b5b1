import { createTemplateAction } from '@backstage/plugin-scaffolder-node';
import { planAnnotation } from '../catalog/planAnnotation';
import { applyPlan } from '../changes/applyPlan';
import { commonInputs, commonOutputs } from '../changes/schemas';
import { findOverlay } from '../layout/findOverlay';
import type { LayoutSettings } from '../layout/settings';
import { examples } from './createAnnotateEntityAction.examples';

export function createAnnotateEntityAction(settings: LayoutSettings) {
  return createTemplateAction({
    id: 'tofu:entity:annotate',
    description:
      "Makes an app's catalog entity name the overlay's namespace. If the entity's file is in another repository, the summary gives the line to add.",
    examples,
    supportsDryRun: true,
    schema: {
      input: {
        ...commonInputs,
        entityRef: z =>
          z
            .string()
            .optional()
            .describe(
              "The entity. Default: the Component with the app's name, or the one in its folder",
            ),
        annotations: z =>
          z
            .record(z.string())
            .optional()
            .describe(
              "The entity's annotations from catalog:fetch, used when its file is elsewhere",
            ),
      },
      output: commonOutputs,
    },
    handler: ctx =>
      applyPlan(ctx, async repository => {
        const overlay = findOverlay(repository, settings, ctx.input);
        return [await planAnnotation(repository, settings, overlay, ctx.input)];
      }),
  });
}
