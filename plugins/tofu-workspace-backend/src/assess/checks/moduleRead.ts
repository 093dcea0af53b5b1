import type { App } from '../App';
import { attestable, unknown, type Check, type Outcome } from './Check';

function blindSpotOf({ workspace, config }: App): Outcome | undefined {
  if (
    workspace?.module.form === 'unreadable' ||
    config?.configuration.readable === false
  ) {
    return unknown(
      'The module or its ProviderConfig cannot be parsed, so what the destroy would remove is not known.',
      'Ask the platform team to correct it.',
    );
  }
  return config?.configuration.extendsModule
    ? attestable(
        'The ProviderConfig adds resources or files of its own, which the portal does not follow.',
        'Make sure that they hold nothing that is still needed, then vouch for it.',
      )
    : undefined;
}

export const moduleRead: Check = {
  code: 'module-read',
  needs: ['workspaces', 'providerConfigs'],
  when: 'destroy',
  run(app) {
    const blindSpot = blindSpotOf(app);
    return blindSpot
      ? [{ title: 'All that the workspace owns is known', ...blindSpot }]
      : [];
  },
};
