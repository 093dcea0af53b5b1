import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { APP_STATUSES } from 'backstage-plugin-tofu-workspace-common';
import { assessorFor, objectsOf } from './__testUtils__/scenario';
import { kindOf, simulateCluster } from './__testUtils__/simulateCluster';
import { CODES } from './codes';
import { shell } from './commands';

const POOLS = [
  {
    group: 'c5c3.io',
    versions: ['v1'],
    kind: 'Cloud',
    references: [{ field: 'spec.pool', kind: 'Pool' }],
  },
  { group: 'c5c3.io', versions: ['v1'], kind: 'Pool' },
];
const pool = (namespace?: string) => ({
  apiVersion: 'c5c3.io/v1',
  kind: 'Pool',
  metadata: { name: 'a', namespace },
  status: { conditions: [{ type: 'Ready', status: 'True' }] },
});
const cloud = {
  apiVersion: 'c5c3.io/v1',
  kind: 'Cloud',
  metadata: { name: 'c', namespace: 'blog' },
  spec: { pool: 'a' },
};
const only = (kind: string, edits = {}) =>
  objectsOf(edits).filter(object => object.kind === kind);

async function affectedByDeleting(object, others) {
  const assessor = await assessorFor({ composites: POOLS });
  const kind = kindOf(assessor, object)!;
  return assessor
    .affectedBy(simulateCluster(assessor, others), {
      kindId: kind.id,
      before: kind.project(object),
    })
    .sort();
}

describe('affectedBy', () => {
  const legacy = {
    replace: {
      'opentofu.m.upbound.io': 'opentofu.upbound.io',
      'protection.crossplane.io': 'apiextensions.crossplane.io',
    },
    patch: {
      'TofuWorkspace/workspace': {
        metadata: { namespace: null },
        spec: { claimRef: { namespace: 'wiki' } },
      },
      'Workspace/workspace': { metadata: { namespace: null } },
      'ProviderConfig/tofu': { metadata: { namespace: null } },
      'Usage/config': { metadata: { namespace: null } },
    },
  };

  it.each([
    ['namespaced', {}],
    ['cluster-scoped', legacy],
  ])(
    'leads from each object of a %s app to that app alone',
    async (_, edits) => {
      const objects = objectsOf(edits);
      for (const object of objects) {
        const others = [
          ...objects.filter(each => each !== object),
          ...objectsOf({}, 'blog'),
        ];
        expect([object.kind, await affectedByDeleting(object, others)]).toEqual(
          [object.kind, ['wiki']],
        );
      }
    },
  );

  it('leads from a pool to its consumers, and back', async () => {
    expect(await affectedByDeleting(pool('wiki'), [cloud])).toEqual([
      'blog',
      'wiki',
    ]);
    expect(await affectedByDeleting(cloud, [pool('wiki')])).toEqual([
      'blog',
      'wiki',
    ]);
  });
});

it.each([
  ['a Workspace alone', only('Workspace'), true],
  ['a composite alone', only('TofuWorkspace'), true],
  ['Schedules alone', only('Schedule'), true],
  ['an internal route alone', only('HTTPRoute'), true],
  ['a pool alone', [pool('wiki')], true],
  ['the labels that outlast a destroy', only('Namespace'), true],
  [
    'an external route',
    only('HTTPRoute', {
      patch: {
        'HTTPRoute/web': { spec: { parentRefs: [{ name: 'external' }] } },
      },
    }),
    false,
  ],
  [
    'nothing but a Namespace',
    only('Namespace', {
      patch: { 'Namespace/wiki': { metadata: { labels: null } } },
    }),
    false,
  ],
])('whether %s makes an app', async (_, objects, expected) => {
  const assessor = await assessorFor({ composites: POOLS });
  expect(assessor.isApp(simulateCluster(assessor, objects), 'wiki')).toBe(
    expected,
  );
});

it('reads the entities that a Namespace names back', async () => {
  const assessor = await assessorFor();
  const annotations = {
    'tofu-workspace/entity': 'component:default/a, component:default/b,',
  };
  const view = simulateCluster(
    assessor,
    objectsOf({ patch: { 'Namespace/wiki': { metadata: { annotations } } } }),
  );
  expect(assessor.namespace(view, 'wiki')).toEqual({
    entityRefs: ['component:default/a', 'component:default/b'],
  });
  expect(assessor.namespace(view, 'blog')).toBeUndefined();
});

it('lists the composites that belong to no namespace', async () => {
  const assessor = await assessorFor({ composites: POOLS });
  expect(
    assessor.clusterClaims(simulateCluster(assessor, [pool(), cloud])),
  ).toEqual([
    {
      cluster: 'talos',
      kind: 'Pool',
      name: 'a',
      status: 'ready',
      uses: [],
      consumers: [
        { cluster: 'talos', namespace: 'blog', kind: 'Cloud', name: 'c' },
      ],
    },
  ]);
});

it.each([
  [{ limits: { emptyMinutes: 0 } }, 'tofuWorkspace.limits.emptyMinutes'],
  [
    { workspace: { scheduleLabel: 'x' } },
    'tofuWorkspace.workspace.scheduleLabel: Expected key=value',
  ],
  [{ workspace: { knd: 'X' } }, 'knd'],
  [
    { composites: [POOLS[0]] },
    'tofuWorkspace.composites[0].references[0].kind: Expected one of the listed kinds',
  ],
  [{ composites: [POOLS[1], POOLS[1]] }, 'Pool is listed twice'],
])('refuses the config %j by its key', (config, message) => {
  expect(() => assessorFor(config)).toThrow(message);
});

it('quotes words so that a real shell passes them on unchanged', () => {
  const words = [
    'plain',
    '',
    "it's",
    'a b',
    '$(echo no)',
    '`echo no`',
    '*',
    '~',
    'a;b',
    'a\nb',
    '\\',
    '{"a":["b"]}',
    'a=b',
  ];
  const output = execFileSync('sh', ['-c', shell('printf', '%s\\0', ...words)]);
  expect(`${output}`.split('\0').slice(0, -1)).toEqual(words);
});

it('has one heading in docs/statuses.md for each status and code, and none for any other', () => {
  const page = readFileSync(
    `${__dirname}/../../../../docs/statuses.md`,
    'utf8',
  );
  const headings = [...page.matchAll(/^### `(.*)`$/gm)].map(([, code]) => code);
  const codes = new Set([...APP_STATUSES, ...Object.values(CODES).flat()]);
  expect(headings.sort()).toEqual([...codes].sort());
  expect(codes.size).toBe(
    APP_STATUSES.length + Object.values(CODES).flat().length,
  );
});
