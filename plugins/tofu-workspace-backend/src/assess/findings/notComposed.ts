import { isOlderThan } from '../Situation';
import type { Rule } from './Rule';

export const notComposed: Rule = {
  code: 'not-composed',
  find(app) {
    if (!app.workspace || app.deletingSince) {
      return [];
    }
    const waiting = [
      ...app.buckets.map(({ bucket, declaredBy }) => ({
        noun: 'Bucket',
        resource: bucket,
        declaredBy,
      })),
      ...app.dnsRecords.map(({ record, declaredBy }) => ({
        noun: 'DNS record',
        resource: record,
        declaredBy,
      })),
    ].filter(({ resource }) => resource.composed === false);

    return waiting.map(({ noun, resource: { name }, declaredBy }) =>
      declaredBy.some(({ changedAt }) =>
        isOlderThan(app, changedAt, app.settings.limits.reconcileMinutes),
      )
        ? {
            severity: 'error',
            title: `${noun} ${name} is declared, but has not reached the workspace`,
            detail:
              'Crossplane should have composed it by now. Until it does, OpenTofu will not create it.',
            fix: 'Fix any error or pause of the workspace. If there is none, ask the platform team whether the Composition picks up this Schedule or route.',
          }
        : {
            severity: 'info',
            title: `${noun} ${name} is waiting for the next reconcile`,
            detail:
              'Crossplane picks up a new Schedule or route at its next interval, not at once.',
            fix: 'Nothing yet. This usually takes a minute or two.',
          },
    );
  },
};
