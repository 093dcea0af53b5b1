import { composedAs } from '../resources/composed';
import type { Rule } from './Rule';

export const bucketForceDestroy: Rule = {
  code: 'bucket-force-destroy',
  find: app =>
    composedAs(app, 'bucket')
      .filter(({ forceDestroy }) => forceDestroy)
      .map(({ name, address }) => ({
        severity: 'warning',
        title: `Bucket ${name ?? address} can be deleted with its contents`,
        detail:
          'It has force_destroy, so being full does not protect it when the guard is off or its block is removed.',
        fix: 'Ask the platform team to take force_destroy out of the Composition.',
      })),
};
