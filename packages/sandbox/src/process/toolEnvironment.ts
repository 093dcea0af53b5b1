import { delimiter } from 'node:path';
import { checkoutPath } from '../checkout';

/**
 * The environment of every program that the sandbox runs. Little is inherited,
 * so that no proxy, cloud credential or Git setting of the user's applies.
 */
export function toolEnvironment(
  overrides: NodeJS.ProcessEnv = {},
): NodeJS.ProcessEnv {
  return {
    PATH: [checkoutPath('.tools/bin'), process.env.PATH].join(delimiter),
    // Programs make it when they need it, and keep it from other users.
    HOME: checkoutPath('.cache', `home-${process.getuid?.()}`),
    TMPDIR: process.env.TMPDIR,
    LC_ALL: 'C',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_TERMINAL_PROMPT: '0',
    AWS_EC2_METADATA_DISABLED: 'true',
    SOPS_DISABLE_VERSION_CHECK: 'true',
    ...overrides,
  };
}
