/** The group of each user that the portal can be started as. */
export const USERS: Record<string, string> = {
  guest: 'platform',
  'team-a-developer': 'team-a',
  'team-b-developer': 'team-b',
};

/** The catalog entities of the users and their groups. */
export function organization(): object[] {
  const entity = (kind: string, name: string, spec: object): object => ({
    apiVersion: 'backstage.io/v1alpha1',
    kind,
    metadata: { name },
    spec,
  });
  return Object.entries(USERS).flatMap(([user, group]) => [
    entity('Group', group, { type: 'team', children: [] }),
    entity('User', user, { memberOf: [group] }),
  ]);
}
