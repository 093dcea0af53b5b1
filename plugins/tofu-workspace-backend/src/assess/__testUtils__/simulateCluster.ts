import type { ClusterView, Fact } from '../../facts/ClusterView';
import type { Assessor } from '../Assessor';

export const NOW = new Date('2030-01-10T12:00:00Z');

export function kindOf(assessor: Assessor, object: any) {
  const group = object.apiVersion.includes('/')
    ? object.apiVersion.split('/')[0]
    : '';
  return assessor.kinds.find(
    kind => kind.kind === object.kind && kind.group === group,
  );
}

/** A view of raw objects, with no API server. `states` is keyed by kind, or by `*` for all. */
export function simulateCluster(
  assessor: Assessor,
  objects: any[],
  states: Record<string, any> = {},
  cluster = 'talos',
): ClusterView {
  const index = new Map<string, Fact[]>();
  const add = (key: string, fact: Fact) =>
    index.set(key, [...(index.get(key) ?? []), fact]);
  for (const object of objects) {
    const kind = kindOf(assessor, object);
    if (kind) {
      const fact = kind.project(object);
      kind.keys(fact).forEach(key => add(`${kind.id} ${key}`, fact));
    }
  }
  const statuses = new Map(
    assessor.kinds.map(({ id, kind, group, plural }) => [
      id,
      {
        kind,
        group,
        plural,
        state: states[id] ?? states[kind] ?? states['*'] ?? 'live',
        asOf: NOW.toISOString(),
      },
    ]),
  );
  return {
    cluster,
    status: id => statuses.get(id)!,
    lookup: (id, key) => index.get(`${id} ${key}`) ?? [],
    all() {
      throw new Error('The assessment must not scan a kind');
    },
  };
}
