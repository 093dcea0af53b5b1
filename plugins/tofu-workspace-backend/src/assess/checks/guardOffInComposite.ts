import { hasBuckets } from '../resources/writers';
import { failed, passed, type Check } from './Check';

export const guardOffInComposite: Check = {
  code: 'guard-off-in-composite',
  needs: ['composites'],
  when: 'destroy',
  run(app) {
    const field = app.settings.workspace.fields.retainBuckets;
    return app.composite && hasBuckets(app)
      ? [
          {
            title: `The guard is off in the ${app.composite.kind}`,
            ...(app.composites.some(composite => composite.retainBuckets)
              ? failed(
                  `The buckets are guarded by ${field}, as they should be while the app is in use.`,
                  'The prepare pull request turns it off. Flux would undo a change made with kubectl.',
                )
              : passed(`${field} is false.`)),
          },
        ]
      : [];
  },
};
