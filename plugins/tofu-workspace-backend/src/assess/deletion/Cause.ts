import type { Advice } from 'backstage-plugin-tofu-workspace-common';
import type { FailureCode } from '../../failures/failureKinds';
import type { App } from '../App';
import { orphanAdvice } from '../commands';

/** One reason why a deletion may not have finished. */
export interface Cause {
  code: string;
  diagnose(
    app: App,
    deletion: { failure?: FailureCode; late: boolean },
  ):
    | { stuck: boolean; summary: string; cause: string; waysOut: Advice[] }
    | undefined;
}

/** The way out that works whatever the cause, and loses nothing. */
export function keepEverything(app: App): Advice[] {
  const { workspace } = app;
  return workspace && !workspace.orphans
    ? [
        orphanAdvice(app, workspace, ['Observe'], {
          title: 'Keep the backups and let the deletion finish',
          text: 'The Workspace then goes without a destroy, and needs no credentials for that. Whatever buckets, keys, DNS records and state still exist stay, for a person to keep or remove.',
        }),
      ]
    : [];
}
