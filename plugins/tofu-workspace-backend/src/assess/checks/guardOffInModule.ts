import type { WorkspaceFact } from '../../facts/kinds/workspaces';
import type { App } from '../App';
import { hasBuckets } from '../resources/writers';
import { listOf } from '../wording';
import {
  attestable,
  failed,
  passed,
  unknown,
  type Check,
  type Outcome,
} from './Check';

const VOUCH =
  'Make sure that prevent_destroy is off in the module that the Workspace runs, then vouch for it.';

function guarded({ module }: WorkspaceFact, guard: string): string[] {
  return [
    ...new Set(
      module.resources.flatMap(resource =>
        resource.guard === guard ? resource.address : [],
      ),
    ),
  ];
}

function outcomeOf(app: App, workspace: WorkspaceFact): Outcome {
  const on = guarded(workspace, 'on');
  const unresolved = guarded(workspace, 'unknown');
  if (on.length) {
    return failed(
      `prevent_destroy is on for ${listOf(on)}.`,
      app.composite?.retainBuckets && hasBuckets(app)
        ? 'Crossplane turns it off once the prepare pull request is applied.'
        : 'Wait for Crossplane to compose the Workspace again. If it stays on, ask the platform team.',
    );
  }
  if (workspace.module.form === 'unreadable') {
    return unknown(
      'The module cannot be read.',
      'Ask the platform team to correct it.',
    );
  }
  if (unresolved.length) {
    return attestable(
      `prevent_destroy of ${listOf(unresolved)} cannot be worked out from the module.`,
      VOUCH,
    );
  }
  return app.buckets.some(({ bucket }) => bucket.composed === undefined)
    ? attestable(
        'The buckets are made by a part of the module that the portal cannot see.',
        VOUCH,
      )
    : passed('Nothing in the module has prevent_destroy on.');
}

export const guardOffInModule: Check = {
  code: 'guard-off-in-module',
  needs: ['workspaces'],
  when: 'destroy',
  run(app) {
    const { workspace } = app;
    return workspace &&
      (hasBuckets(app) ||
        workspace.module.resources.some(({ guard }) => guard !== 'off'))
      ? [
          {
            title: 'The guard is off in the Workspace’s module',
            ...outcomeOf(app, workspace),
          },
        ]
      : [];
  },
};
