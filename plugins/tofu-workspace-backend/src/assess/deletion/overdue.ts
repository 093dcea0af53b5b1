import { kubectl } from '../commands';
import { keepEverything, type Cause } from './Cause';

export const overdue: Cause = {
  code: 'deletion-overdue',
  diagnose(app, { late }) {
    const object = app.workspace ?? app.composite;
    return late && object
      ? {
          stuck: true,
          summary: `The deletion has taken more than ${app.settings.limits.deletionMinutes} minutes, without any error.`,
          cause:
            'The provider may be down, or busy: by default it works on one Workspace at a time.',
          waysOut: [
            {
              title: 'Ask the platform team to look at the provider',
              text: 'The object’s events show whether anything has tried to delete it.',
              commands: [
                kubectl(
                  app,
                  'Show the object and its events',
                  'describe',
                  object,
                ),
              ],
            },
            ...keepEverything(app),
          ],
        }
      : undefined;
  },
};
