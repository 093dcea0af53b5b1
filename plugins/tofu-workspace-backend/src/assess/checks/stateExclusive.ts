import type { App } from '../App';
import {
  attestable,
  failed,
  HOLDERS_UNKNOWN,
  passed,
  unknown,
  type Check,
  type Outcome,
} from './Check';

function outcomeOf({
  config,
  state,
  stateLocated,
  stateSharedWith: related,
  surroundings,
  workspace,
}: App): Outcome {
  if (related.length) {
    return {
      ...failed(
        'Another workspace uses the same state, so the destroy would remove its resources too.',
        'Ask the platform team to give each workspace a state of its own.',
      ),
      related,
    };
  }
  if (
    !config?.configuration.readable ||
    workspace?.module.form === 'unreadable'
  ) {
    return unknown(
      'The module or its ProviderConfig is missing or cannot be parsed, so the state cannot be found.',
      'Ask the platform team to correct it.',
    );
  }
  if (state?.backend === 'local') {
    return passed('The state is in the provider’s folder for this Workspace.');
  }
  if (!stateLocated) {
    return attestable(
      'The path of the state cannot be worked out from what the cluster shows.',
      'Make sure that no other workspace uses it, then vouch for it.',
    );
  }
  return surroundings.holdersComplete
    ? passed('No other workspace uses its path.')
    : HOLDERS_UNKNOWN;
}

export const stateExclusive: Check = {
  code: 'state-exclusive',
  needs: ['workspaces', 'providerConfigs'],
  when: 'destroy',
  run: app =>
    app.workspace
      ? [{ title: 'The state is this workspace’s alone', ...outcomeOf(app) }]
      : [],
};
