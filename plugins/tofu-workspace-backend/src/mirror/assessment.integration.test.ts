import { readFileSync } from 'node:fs';
import { ConfigReader } from '@backstage/config';
import {
  checkoutPath,
  type ControlPlane,
  hasUpstreamCrds,
  kinds,
  parseManifests,
  ref,
  startControlPlane,
} from 'sandbox';
import type { Assessor } from '../assess/Assessor';
import { createAssessor } from '../assess/createAssessor';
import { readAssessmentSettings } from '../assess/settings';
import { applyHealthyApp } from './__testUtils__/applyHealthyApp';
import { ObservedMirror } from './__testUtils__/ObservedMirror';

jest.setTimeout(240_000);

const [role] = parseManifests(
  readFileSync(checkoutPath('platform/reader/cluster-role.yaml'), 'utf8'),
);
const unconfigured = () => ({ state: 'unconfigured' }) as const;
let assessor: Assessor;

beforeAll(async () => {
  assessor = await createAssessor(readAssessmentSettings(new ConfigReader({})));
});

it('ships a role that grants get, list and watch on the watched kinds, and nothing else', () => {
  const granted = role.rules.flatMap(({ apiGroups, resources, ...rest }) =>
    apiGroups.flatMap(group =>
      resources.map(plural => JSON.stringify({ group, plural, ...rest })),
    ),
  );
  const needed = assessor.kinds.map(({ group, plural }) =>
    JSON.stringify({ group, plural, verbs: ['get', 'list', 'watch'] }),
  );
  expect(granted.sort()).toEqual(needed.sort());
});

describe("with the sandbox's CRDs", () => {
  assessThroughMirror('minimal');
});

(hasUpstreamCrds() ? describe : describe.skip)(
  'with the upstream CRDs, if ../shared/data/crds is there',
  () => {
    assessThroughMirror('upstream');
  },
);

function assessThroughMirror(crds: 'minimal' | 'upstream') {
  let cp: ControlPlane;
  let talos: ObservedMirror;

  const assess = (namespace: string, view = talos.view) =>
    assessor.assess(view, namespace, {
      now: new Date(),
      probes: { bucket: unconfigured, dnsRecord: unconfigured },
      otherHolders: () => [],
      isHeld: () => true,
      holdersComplete: true,
      ownersConflict: false,
    });

  function expectNothingCertain(view = talos.view) {
    const wiki = assess('wiki', view);
    expect(wiki.status).toBe('unknown');
    expect(wiki.freshness.live).toBe(false);
    expect(wiki.decommission.verdict).not.toBe('ready');
    expect(wiki.decommission.nextStage).toBeUndefined();
    expect(wiki.buckets).toHaveLength(2);
  }

  async function withoutRight(plural: string, check: () => void) {
    const kind = assessor.kinds.find(each => each.plural === plural)!;
    await cp.admin.apply({
      ...role,
      rules: role.rules
        .map(rule => ({
          ...rule,
          resources: rule.resources.filter(each => each !== plural),
        }))
        .filter(rule => rule.resources.length > 0),
    });
    try {
      await talos.reaches('forbidden', kind);
      check();
    } finally {
      await cp.admin.apply(role);
    }
    await talos.isLive();
    expect(assess('wiki').status).toBe('ready');
  }

  beforeAll(async () => {
    cp = await startControlPlane({ crds });
    await applyHealthyApp(cp.admin, 'wiki', 'wiki.int.kueber.eu');
    talos = new ObservedMirror('talos', {
      clusters: [{ name: 'talos', kubeconfig: cp.readerKubeconfig }],
      kinds: assessor.kinds,
    });
    await talos.isLive();
  });
  afterAll(async () => {
    await talos?.mirror.stop();
    await cp?.stop();
  });

  it('reads a healthy app as ready, and an empty namespace as absent', async () => {
    const fresh = await talos.mirror.readNow('talos', 'wiki', view =>
      assess('wiki', view),
    );

    for (const view of [talos.view, fresh]) {
      expect(assess('wiki', view)).toMatchObject({
        status: 'ready',
        freshness: { live: true, problems: [] },
        buckets: [
          { name: expect.stringMatching(/^restic-b2-wiki-/) },
          { name: expect.stringMatching(/^restic-hz-wiki-/) },
        ],
        dnsRecords: [{ name: 'wiki.int.kueber.eu' }],
        decommission: { verdict: 'blocked', nextStage: 'prepare' },
      });
    }
    expect(assess('default').status).toBe('absent');
    expect(
      talos.summary()!.kinds.filter(each => each.state !== 'live'),
    ).toEqual([]);
  });

  it('survives an object with fields of the wrong type', async () => {
    const workspaceIn = namespace =>
      ref(kinds.tofuWorkspace, 'workspace', namespace);
    await cp.admin.apply(ref(kinds.namespace, 'odd'));
    await cp.admin.apply({
      ...workspaceIn('odd'),
      spec: (await cp.admin.get(workspaceIn('wiki')))!.spec,
      status: { conditions: 'fine' },
    });
    await talos.until('the object', () =>
      talos.changes.some(
        ({ after }: any) => after?.namespace === 'odd' && after.malformed,
      ),
    );

    expect(assess('odd').status).toBe('unknown');
    expect(assess('wiki').status).toBe('ready');
  });

  it('is not ready while Schedules are forbidden', () =>
    withoutRight('schedules', () => {
      expectNothingCertain();
      expect(assess('wiki').freshness.problems).toMatchObject([
        { plural: 'schedules', state: 'forbidden' },
      ]);
    }));

  it('is neither ready nor absent while Workspaces are forbidden', () =>
    withoutRight('workspaces', () => {
      expectNothingCertain();
      expect(assess('default').status).toBe('unknown');
    }));

  it('is neither ready nor absent once the server is gone', async () => {
    await cp.killApiServer();
    // Before the mirror has had to notice.
    expectNothingCertain(await talos.mirror.readNow('talos', 'wiki'));

    await talos.until('outage', () => talos.summary()?.state === 'unreachable');
    expectNothingCertain();
    expect(assess('default').status).toBe('unknown');
  });
}
