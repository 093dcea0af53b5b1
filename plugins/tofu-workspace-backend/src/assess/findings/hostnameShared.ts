import { hostnameKey } from '../holdings';
import type { Rule } from './Rule';

export const hostnameShared: Rule = {
  code: 'hostname-shared',
  find: app =>
    [...new Set(app.dnsRecords.map(({ record }) => record.name))]
      .map(name => ({
        name,
        related: app.surroundings.otherHolders(hostnameKey(name)),
      }))
      .filter(({ related }) => related.length > 0)
      .map(({ name, related }) => ({
        severity: 'error',
        title: `Another app also claims ${name}`,
        detail:
          'The second record is either refused or splits the traffic, and retiring one app can take the name from the other.',
        fix: 'Give one of the two another hostname.',
        related,
      })),
};
