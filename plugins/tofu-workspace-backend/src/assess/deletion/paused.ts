import { kubectl } from '../commands';
import { nameOf } from '../wording';
import { keepEverything, type Cause } from './Cause';

export const paused: Cause = {
  code: 'deletion-paused',
  diagnose(app) {
    const object = [...app.composites, ...app.workspaces].find(
      fact => fact.paused && fact.deletingSince,
    );
    return (
      object && {
        stuck: true,
        summary: `${nameOf(object)} is paused, so its deletion cannot start.`,
        cause:
          'A paused object keeps its finalizer for as long as the pause lasts.',
        waysOut: [
          ...keepEverything(app).map(advice => ({
            ...advice,
            title: 'To keep the backups, do this first',
          })),
          {
            title: 'End the pause',
            text: 'Find out first why it was paused: the destroy starts at once. An empty list of management policies pauses a Workspace too.',
            commands: [
              kubectl(
                app,
                'Remove the pause annotation',
                'annotate',
                object,
                'crossplane.io/paused-',
              ),
            ],
          },
        ],
      }
    );
  },
};
