import { Environments } from './Environments';

function environments(
  clusters: string[],
  mapping: Record<string, string> = {},
) {
  const settings = Object.fromEntries(
    Object.entries(mapping).map(([name, cluster]) => [name, { cluster }]),
  );
  return new Environments(settings, () => clusters);
}

describe('the cluster of an environment', () => {
  it.each([
    [['a', 'talos'], { talos: 'a' }, { cluster: 'a', matchedBy: 'config' }],
    [['a', 'talos'], {}, { cluster: 'talos', matchedBy: 'name' }],
    [['a'], {}, { cluster: 'a', matchedBy: 'only' }],
  ])('among %j with %j is %j', (clusters, mapping, expected) => {
    expect(environments(clusters, mapping).clusterOf('talos')).toEqual(
      expected,
    );
  });

  it.each([
    ['two clusters of other names', ['a', 'b'], {}],
    ["another environment's cluster", ['a'], { production: 'a' }],
    ['a mapping to an unknown cluster', ['talos'], { talos: 'gone' }],
  ])('is refused with %s', (_title, clusters, mapping) => {
    expect(() => environments(clusters, mapping).clusterOf('talos')).toThrow(
      'tofuWorkspace.environments.talos.cluster',
    );
  });

  it('is not found among the properties of Object', () => {
    expect(() => environments(['a', 'b']).clusterOf('constructor')).toThrow(
      /not clear/,
    );
  });
});

describe('the environment of an app', () => {
  const shared = { a: 'a', demo: 'a' };
  it.each([
    [['a'], {}, 'wiki', undefined, undefined],
    [['a'], {}, 'wiki', './apps/wiki/a', 'a'],
    [['a', 'b'], {}, 'wiki', undefined, 'a'],
    [['a', 'b'], { a: 'b' }, 'wiki', undefined, undefined],
    [['a'], { production: 'a' }, 'wiki', undefined, 'production'],
    [['a'], shared, 'wiki', undefined, 'a'],
    [['a'], shared, 'wiki-demo', undefined, 'demo'],
    [['a'], shared, 'wiki', './apps/wiki/demo', 'demo'],
    [['a'], { x: 'a', y: 'a' }, 'wiki', undefined, undefined],
  ])(
    'among %j with %j, for %s at %s, is %s',
    (clusters, mapping, namespace, path, expected) => {
      const flux = { name: 'apps', namespace: 'flux-system', path };
      const app = { cluster: 'a', namespace, flux };
      expect(environments(clusters, mapping).environmentOf(app)).toBe(expected);
    },
  );
});
