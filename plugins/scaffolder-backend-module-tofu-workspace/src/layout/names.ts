import { InputError } from '@backstage/errors';

export const DEFAULT_ENVIRONMENT = 'talos';

const RULES = {
  label: {
    pattern: /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/,
    advice:
      'Use at most 63 lower-case letters, digits and hyphens, with a letter or digit at both ends.',
  },
  subdomain: {
    pattern:
      /^(?=.{1,253}$)[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$/,
    advice:
      'Use lower-case letters, digits, hyphens and dots, with a letter or digit at both ends of each part.',
  },
  word: {
    pattern: /^(?!\.{1,2}$)[\w.][\w.-]{0,199}$/,
    advice: 'Use letters, digits, hyphens, underscores and dots only.',
  },
};

/** Returns `value`, or refuses it by the name of the input that it came from. */
export function checkName(
  input: string,
  value: string,
  rule: keyof typeof RULES = 'label',
): string {
  if (typeof value !== 'string' || !RULES[rule].pattern.test(value)) {
    throw new InputError(
      `${input} ${JSON.stringify(value)} is not a valid name. ${RULES[rule].advice}`,
    );
  }
  return value;
}

/** Fills `{app}` and `{environment}` in. */
export function fill(
  pattern: string,
  names: { app: string; environment: string },
): string {
  return pattern
    .replaceAll('{app}', names.app)
    .replaceAll('{environment}', names.environment);
}
