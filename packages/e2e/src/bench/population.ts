import type { AppStatus } from 'backstage-plugin-tofu-workspace-common';

export const CLUSTER = 'talos';
export const ADMIN = 'guest';
export const APPS_PER_TEAM = 50;
const FAILING_EVERY = 25;

export function range(end: number, start = 0): number[] {
  return Array.from({ length: end - start }, (_, i) => start + i);
}

/** Also the name of its namespace and of its entity. */
export function appName(app: number): string {
  return `app-${String(app).padStart(5, '0')}`;
}

export function teamOf(app: number): string {
  return `team-${Math.floor(app / APPS_PER_TEAM)}`;
}

export function statusOf(app: number): AppStatus {
  return app % FAILING_EVERY === FAILING_EVERY - 1 ? 'failing' : 'ready';
}

export function failingAmong(apps: number): string[] {
  return range(apps)
    .filter(app => statusOf(app) === 'failing')
    .map(appName);
}

/** The members of the team that owns the first apps. */
export const OWNERS = range(50).map(index => `developer-${index}`);

/** The users, the teams, and an entity for each app. */
export function entitiesOf(apps: number): object[] {
  const entity = (kind: string, metadata: object, spec: object): object => ({
    apiVersion: 'backstage.io/v1alpha1',
    kind,
    metadata,
    spec,
  });
  const teams = new Set(['platform', teamOf(0), ...range(apps).map(teamOf)]);
  return [
    ...[...teams].map(name =>
      entity('Group', { name }, { type: 'team', children: [] }),
    ),
    entity('User', { name: ADMIN }, { memberOf: ['platform'] }),
    ...OWNERS.map(name => entity('User', { name }, { memberOf: [teamOf(0)] })),
    ...range(apps).map(app => {
      const name = appName(app);
      const annotations = {
        'tofu-workspace/namespace': name,
        'backstage.io/kubernetes-namespace': name,
        'backstage.io/kubernetes-id': name,
      };
      return entity(
        'Component',
        { name, annotations },
        { type: 'service', lifecycle: 'production', owner: teamOf(app) },
      );
    }),
  ];
}
