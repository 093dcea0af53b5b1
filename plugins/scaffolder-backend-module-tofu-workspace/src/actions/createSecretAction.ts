import { InputError } from '@backstage/errors';
import { createTemplateAction } from '@backstage/plugin-scaffolder-node';
import { applyPlan } from '../changes/applyPlan';
import { bullets } from '../changes/markdown';
import { commonInputs, commonOutputs } from '../changes/schemas';
import { findOverlay } from '../layout/findOverlay';
import { checkName } from '../layout/names';
import type { LayoutSettings } from '../layout/settings';
import { ensureSecret } from '../onboarding/ensureSecret';
import { refusal } from '../repository/refusal';
import { examples } from './createSecretAction.examples';
import { recipientsInput } from './wrapperInputs';

export function createSecretAction(settings: LayoutSettings) {
  return createTemplateAction({
    id: 'tofu:secret:create',
    description:
      "Adds a SOPS-encrypted Secret with random values to an app's overlay. A Secret of that name that exists is kept.",
    examples,
    supportsDryRun: true,
    schema: {
      input: {
        ...commonInputs,
        secretName: z => z.string().describe("The Secret's name"),
        keys: z =>
          z
            .array(z.string())
            .describe('Its keys. Each gets 256 random bits, as 64 hex digits'),
        secretFile: z =>
          z
            .string()
            .optional()
            .describe(
              'Its file in the overlay. Default: secret-<secretName>.yaml',
            ),
        ...recipientsInput,
      },
      output: commonOutputs,
    },
    handler: ctx =>
      applyPlan(ctx, async repository => {
        const { secretName, secretFile, recipients } = ctx.input;
        const name = checkName('secretName', secretName, 'subdomain');
        const file = secretFile || `secret-${name}.yaml`;
        const keys = [...new Set(ctx.input.keys)];
        keys.forEach(key => checkName('The key', key, 'word'));
        if (!keys.length) throw new InputError('keys needs at least one key.');

        const overlay = findOverlay(repository, settings, ctx.input);
        const { existing, notes } = await ensureSecret(repository, overlay, {
          folder: overlay.path,
          file: checkName('secretFile', file, 'word'),
          name,
          keys,
          recipients,
        });
        const lacking = keys.filter(k => existing?.keys?.includes(k) === false);
        if (existing && lacking.length) {
          throw refusal(
            existing.place,
            `The Secret ${name} exists without ${lacking.join(', ')}. Adding a key takes a private key, which the portal does not hold: use "sops edit", or choose another secretName.`,
          );
        }
        const id = `secret:${overlay.path}:${name}`;
        return [{ id, markdown: `### Secret\n\n${bullets(notes)}` }];
      }),
  });
}
