import { kubectl } from '../commands';
import { listOf, nameOf } from '../wording';
import { keepEverything, type Cause } from './Cause';

export const foreignFinalizer: Cause = {
  code: 'deletion-foreign-finalizer',
  diagnose(app, { late }) {
    const object = [...app.composites, ...app.workspaces].find(
      fact => fact.foreignFinalizers,
    );
    return (
      object && {
        stuck: late,
        summary: `${nameOf(object)} waits for another controller.`,
        cause: `It carries ${listOf(object.foreignFinalizers ?? [])}. The destroy is put off, without any error, until that is gone.`,
        waysOut: [
          {
            title: 'Ask the owner of that finalizer',
            text: 'Its controller has work to finish, or is not running. Taking a finalizer off by hand is not safe: it skips that work, and can leave resources behind that nothing tracks.',
            commands: [
              kubectl(
                app,
                'Show the object and its events',
                'describe',
                object,
              ),
            ],
          },
          ...keepEverything(app).map(advice => ({
            ...advice,
            title: 'To keep the backups, do this meanwhile',
          })),
        ],
      }
    );
  },
};
