import type { HclParser } from '../../hcl/createHclParser';
import { Evaluator } from '../../hcl/Evaluator';
import type { Fields } from '../Fields';
import {
  readBackendArgument,
  UNKNOWN_ARGUMENTS,
  type StateSettings,
} from './readStateSettings';

const ENDPOINT_VARIABLES = [
  'AWS_ENDPOINT_URL',
  'AWS_S3_ENDPOINT',
  'AWS_ENDPOINT_URL_S3',
];

/** What a Workspace's environment says about the state. Any other source wins over it. */
export function readStateDefaults(inputs: Fields): StateSettings {
  const env = new Map(
    inputs
      .list('env')
      .map(entry => [entry.string('name'), entry.string('value')]),
  );
  const endpoint = ENDPOINT_VARIABLES.findLast(name => env.has(name));
  return {
    ...(endpoint && readBackendArgument('endpoint', env.get(endpoint))),
    ...(env.has('TF_ENCRYPTION') && { encrypted: null }),
  };
}

/** What a Workspace's `-backend-config` arguments say. They win over any other source. */
export function readStateOverrides(
  inputs: Fields,
  parser: HclParser,
): StateSettings {
  const hidden = inputs
    .list('env')
    .some(entry => /^TF_CLI_ARGS(_init)?$/.test(entry.string('name') ?? ''));
  const overrides: StateSettings = hidden ? { ...UNKNOWN_ARGUMENTS } : {};

  const args = inputs.strings('initArgs');
  args.forEach((arg, at) => {
    const option = /^--?backend-config(?:=(.*))?$/s.exec(arg);
    if (!option) {
      return;
    }
    const [, name, text] =
      /^([^=]+)=(.*)$/s.exec(option[1] ?? args[at + 1] ?? '') ?? [];
    // Without an equals sign, the argument names a file.
    if (!name) {
      Object.assign(overrides, UNKNOWN_ARGUMENTS);
      return;
    }
    const value =
      name === 'endpoints'
        ? new Evaluator().value(parser.expression(text))
        : text;
    Object.assign(overrides, readBackendArgument(name, value));
  });
  return overrides;
}
