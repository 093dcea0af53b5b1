import { composedAs } from '../resources/composed';
import { listOf } from '../wording';
import { failed, type Check } from './Check';

export const noForceDestroy: Check = {
  code: 'no-force-destroy',
  needs: ['workspaces'],
  when: 'destroy',
  run(app) {
    const names = composedAs(app, 'bucket').flatMap(
      ({ forceDestroy, name, address }) =>
        forceDestroy ? (name ?? address) : [],
    );
    return names.length
      ? [
          {
            title: 'No bucket is deleted with its contents',
            ...failed(
              `force_destroy is set for ${listOf(names)}, so the destroy would wipe any backup that is still there.`,
              'Ask the platform team to take force_destroy out of the Composition.',
            ),
          },
        ]
      : [];
  },
};
