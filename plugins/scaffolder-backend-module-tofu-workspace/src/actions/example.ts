import type { TemplateExample } from '@backstage/plugin-scaffolder-node';
import { toYaml } from '../yaml/render';

/** An example of one step, as the portal's list of actions shows it. */
export function example(
  action: string,
  description: string,
  input: Record<string, unknown>,
): TemplateExample {
  return { description, example: toYaml({ steps: [{ action, input }] }) };
}
