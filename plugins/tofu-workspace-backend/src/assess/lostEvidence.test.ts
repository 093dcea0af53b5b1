import fc from 'fast-check';
import {
  assessAmong,
  assessorFor,
  clustersOf,
  type Scenario,
} from './__testUtils__/scenario';
import { kindOf, NOW } from './__testUtils__/simulateCluster';
import type { Assessor } from './Assessor';

const HZ = 'restic-hz-wiki-0a1b2c3d';
const B2 = 'restic-b2-wiki-0a1b2c3d';
const READY: Scenario = {
  prepared: true,
  probes: { [HZ]: { empty: true }, [B2]: { empty: true } },
};
const workspace = change => ({ patch: { 'Workspace/workspace': change } });
const failing = {
  status: { conditions: [{ type: 'Ready', status: 'False' }] },
};

/** Each alone is a reason not to destroy. */
const OBSTACLES: Scenario[] = [
  { prepared: false },
  { probes: { [HZ]: { empty: false }, [B2]: { empty: true } } },
  { replace: { 'prevent_destroy = false': 'prevent_destroy = true' } },
  { error: 'state-lock-held.txt' },
  {
    add: [
      {
        apiVersion: 'k8up.io/v1',
        kind: 'Prune',
        metadata: { name: 'running', namespace: 'wiki' },
      },
    ],
  },
  { other: { replace: { 'restic-hz-blog': 'restic-hz-wiki' } } },
  { other: { cluster: 'staging', replace: { talos_blog: 'talos_wiki' } } },
  { surroundings: { ownersConflict: true } },
  workspace({ metadata: { generation: 3 } }),
  workspace({ metadata: { finalizers: ['example.org/hold'] } }),
  workspace({ metadata: { annotations: { 'crossplane.io/paused': 'true' } } }),
  {
    patch: { 'Schedule/hetzner': { spec: { check: { schedule: '@daily' } } } },
  },
  { patch: { 'TofuWorkspace/workspace': { spec: { retainBuckets: true } } } },
  {
    patch: {
      'Namespace/wiki': {
        metadata: { deletionTimestamp: '2030-01-10T11:00:00Z' },
      },
    },
  },
  { patch: { 'Usage/credentials': failing } },
  { patch: { 'ExternalSecret/credentials': failing } },
  { patch: { 'Kustomization/wiki': failing } },
  { patch: { 'Kustomization/wiki': { spec: { suspend: true } } } },
];

// A live view that lacks a job, a Schedule's job block or an ExternalSecret shows
// another world, not less of the same one. These are lost with their kind instead.
const REMOVABLE = [
  'Namespace',
  'TofuWorkspace',
  'Workspace',
  'ProviderConfig',
  'Usage',
  'Kustomization',
  'Schedule',
];

let assessor: Assessor;
beforeAll(async () => {
  assessor = await assessorFor();
});

function lossesOf(): fc.Arbitrary<any> {
  const kind = fc.constantFrom(...assessor.kinds.map(({ id }) => id));
  const bucket = fc.constantFrom(HZ, B2);
  return fc.oneof(
    fc.record({
      type: fc.constant('kind'),
      kind,
      state: fc.constantFrom('stale', 'forbidden', 'syncing'),
      dropped: fc.boolean(),
    }),
    fc.record({
      type: fc.constant('object'),
      kind: fc.constantFrom(...REMOVABLE),
    }),
    fc.record({
      type: fc.constantFrom('status', 'generation', 'garbled', 'module'),
      at: fc.nat(20),
    }),
    fc.record({
      type: fc.constant('aged'),
      bucket,
      minutes: fc.integer({ min: 6, max: 100_000 }),
    }),
    fc.record({
      type: fc.constant('probe'),
      bucket,
      state: fc.constantFrom('pending', 'failed', 'unconfigured'),
    }),
    fc.record({ type: fc.constantFrom('holders', 'owners') }),
  );
}

function assessAfter(scenario: Scenario, losses: any[]) {
  const clusters = clustersOf(scenario);
  const kinds = {};
  const probes = { ...scenario.probes };
  let surroundings = { ...scenario.surroundings };
  const own = object =>
    [object.metadata.namespace, object.metadata.name].includes('wiki');
  const drop = test =>
    (clusters.talos = clusters.talos.filter(
      object => !(own(object) && test(object)),
    ));

  losses.forEach(loss => {
    const candidates = clusters.talos.filter(own);
    const object = candidates[loss.at % candidates.length] ?? {};
    const apply = {
      kind() {
        kinds[loss.kind] = loss.state;
        drop(each => loss.dropped && kindOf(assessor, each)?.id === loss.kind);
      },
      object: () => drop(each => each.kind === loss.kind),
      status: () => delete object.status,
      generation: () =>
        object.status?.conditions?.forEach?.(
          condition => delete condition.observedGeneration,
        ),
      garbled: () =>
        Object.assign(object, { spec: 'garbled', status: 'garbled' }),
      module: () =>
        candidates.forEach(each => delete each.spec?.forProvider?.module),
      aged: () =>
        (probes[loss.bucket] = {
          ...probes[loss.bucket],
          at: new Date(+NOW - loss.minutes * 60_000).toISOString(),
        }),
      probe: () =>
        (probes[loss.bucket] = { state: loss.state, message: 'refused' }),
      holders: () =>
        (surroundings = {
          ...surroundings,
          holdersComplete: false,
          otherHolders: () => [],
        }),
      owners: () =>
        (surroundings = { ...surroundings, ownersConflict: undefined }),
    };
    apply[loss.type]();
  });
  return assessAmong(assessor, clusters, {
    kinds,
    probes,
    surroundings,
  });
}

it('starts from an app that is ready, and from obstacles that each block it', () => {
  expect(assessAfter(READY, []).decommission.verdict).toBe('ready');
  expect(
    OBSTACLES.map(
      obstacle =>
        assessAfter({ ...READY, ...obstacle }, []).decommission.verdict,
    ),
  ).toEqual(OBSTACLES.map(() => 'blocked'));
});

it('never turns a verdict into ready, or offers destroy, when evidence is taken away or aged', () => {
  const property = fc.property(
    fc.constantFrom(...OBSTACLES),
    fc.array(lossesOf(), { minLength: 1, maxLength: 3 }),
    (obstacle, losses) => {
      const { verdict, stages } = assessAfter(
        { ...READY, ...obstacle },
        losses,
      ).decommission;
      expect(verdict).not.toBe('ready');
      // With no probe configured, a person may vouch for what the probe would have seen.
      const vouchable =
        obstacle.probes !== undefined &&
        losses.some(({ state }) => state === 'unconfigured');
      expect(stages.destroy.offered && !vouchable).toBe(false);
    },
  );
  fc.assert(property, { seed: 20300110, numRuns: 1500 });
}, 300_000);

it('offers no stage and is not ready while any one kind is not live', () => {
  for (const { id } of assessor.kinds) {
    for (const state of ['stale', 'forbidden', 'syncing']) {
      const { status, decommission } = assessAfter(READY, [
        { type: 'kind', kind: id, state },
      ]);
      const offered = Object.values(decommission.stages).some(
        stage => stage.offered,
      );
      expect([id, status, decommission.verdict, offered]).toEqual([
        id,
        'unknown',
        'unknown',
        false,
      ]);
    }
  }
}, 60_000);
