import type { Config } from '@backstage/config';
import { InputError } from '@backstage/errors';
import type { z } from 'zod';

/**
 * Reads `tofuWorkspace.<key>`, with the schema's defaults.
 * @throws `InputError` that names each bad key and what was expected.
 */
export function readSettings<Schema extends z.ZodTypeAny>(
  config: Config,
  key: string,
  schema: Schema,
): z.output<Schema> {
  const root = `tofuWorkspace.${key}`;
  const result = schema.safeParse(config.getOptional(root));
  if (result.success) {
    return result.data;
  }
  const problems = result.error.issues.map(({ path, message }) => {
    const steps = path.map(step =>
      typeof step === 'number' ? `[${step}]` : `.${step}`,
    );
    return `${root}${steps.join('')}: ${message}`;
  });
  throw new InputError(`Invalid config. ${problems.join('; ')}`);
}
