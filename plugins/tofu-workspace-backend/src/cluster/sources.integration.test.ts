import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from 'sandbox';
import { startPortal } from '../mirror/__testUtils__/startPortal';
import { schedule } from '../mirror/__testUtils__/testKinds';
import { useTestbed } from '../mirror/__testUtils__/useTestbed';

const bed = useTestbed(cp =>
  startPortal([
    {
      name: 'talos',
      url: cp.url,
      caData: cp.caData,
      authProvider: 'serviceAccount',
      serviceAccountToken: cp.readerToken,
    },
    {
      name: 'per-user',
      url: cp.url,
      caData: cp.caData,
      authProvider: 'oidc',
      oidcTokenProvider: 'okta',
    },
  ]),
);

const proxiedTo = (cluster: string) =>
  bed.portal.infoLines.filter(
    ({ meta }) => meta.isAuditEvent && meta.meta?.clusterName === cluster,
  );

describe("the Kubernetes plugin's proxy", () => {
  it('needs nothing but the kubernetes block, and passes on events as they happen', async () => {
    const app = await bed.app('a');
    // The watch outlasts the test, so events held back by compression would never arrive.
    const talos = bed.observe('talos', { timings: { watchMs: 600_000 } });
    await talos.shows(app, ['a=one']);

    await bed.cp.admin.apply(schedule(`${app}/a`, 'two'));
    await talos.shows(app, ['a=two']);
    expect(talos.states()).toEqual(['syncing', 'live']);
  });

  it("explains a cluster that needs each user's token, and sends it nothing", async () => {
    const observed = bed.observe('per-user');
    await observed.reaches('stale');
    await observed.until('talos', () => proxiedTo('talos').length);
    await observed.mirror.readNow('per-user', 'default');

    expect(observed.summary()).toMatchObject({
      state: 'unreachable',
      message: expect.stringContaining(
        "uses the auth provider 'oidc', which needs each user's own token",
      ),
    });
    expect(proxiedTo('per-user')).toEqual([]);
  });

  it('waits for the plugin to start, and keeps its clusters when it cannot list them', async () => {
    const absent = `http://127.0.0.1:${await freePort()}/api/kubernetes`;
    let up = false;
    let refused = 0;
    const getBaseUrl = async () => {
      refused += up ? 0 : 1;
      return up ? bed.portal.discovery.getBaseUrl('kubernetes') : absent;
    };
    const talos = bed.observe('talos', {
      portal: {
        auth: bed.portal.auth,
        discovery: { getBaseUrl, getExternalBaseUrl: getBaseUrl },
      },
    });
    await talos.until('a warning', () => talos.logger.warn.mock.calls.length);
    expect(talos.logger.warn.mock.calls[0][0]).toMatch(
      /did not list its clusters.*ECONNREFUSED/,
    );
    expect(talos.mirror.clustersKnown()).toBe(false);

    up = true;
    await talos.isLive();
    expect(talos.mirror.clustersKnown()).toBe(true);

    up = false;
    refused = 0;
    await talos.until('retries', () => refused > 15);
    expect(talos.summary()?.state).toBe('unreachable');
  });

  it('notices a cluster that is added or removed later', async () => {
    const relay = await bed.relay();
    const late = bed.observe('late');
    await late.until('clusters', () => late.mirror.clustersKnown());
    expect(late.view).toBeUndefined();

    bed.register('proxy', 'late', relay.url);
    await late.isLive();

    bed.portal.forget('late');
    await late.until('its removal', () => !late.view);
    await late.until('no watches', () => relay.openWatches().length === 0);
    expect(late.states()).not.toContain('not-installed');
    expect(late.changes.filter(({ after }) => !after)).toEqual([]);
  });

  it("does not take the proxy's own 404 for a kind that is not installed", async () => {
    const app = await bed.app('a');
    // The list of clusters is not read again, so the proxy itself has to refuse.
    const rig = await bed.rig('proxy', { timings: { discoveryMs: 600_000 } });
    await rig.shows(app, ['a=one']);

    bed.portal.forget('proxy');
    await rig.until('outage', () => rig.summary()?.state === 'unreachable');
    expect(rig.status().message).toBe(
      "The Kubernetes plugin answered 404 Not Found: Cluster 'proxy' not found",
    );
    expect(rig.states()).toEqual(['syncing', 'live', 'stale']);
    expect(rig.values(app)).toEqual(['a=one']);
  });

  it('reads only the listed clusters, and explains one that the plugin lacks', async () => {
    const typo = bed.observe('tallos', { clusters: [{ name: 'tallos' }] });

    expect((await typo.reaches('stale')).message).toContain(
      "The Kubernetes plugin has no cluster named 'tallos'",
    );
    expect(typo.mirror.views()).toHaveLength(1);
  });
});

describe('a direct connection', () => {
  const observe = (settings: object) =>
    bed.observe('lab', { clusters: [{ name: 'lab', ...settings }] });

  it('verifies the certificate, and needs no Kubernetes plugin', async () => {
    const app = await bed.app('a');
    const lab = bed.observe('lab', {
      portal: undefined,
      clusters: [{ name: 'lab', kubeconfig: bed.cp.readerKubeconfig }],
    });
    await lab.shows(app, ['a=one']);

    const kubeconfig = join(bed.dir, 'untrusted');
    writeFileSync(
      kubeconfig,
      `clusters: [{name: c, cluster: {server: "${bed.cp.url}"}}]
users: [{name: u, user: {token: unused}}]
contexts: [{name: other, context: {cluster: c, user: u}}]`,
    );
    const untrusted = observe({ kubeconfig, context: 'other' });
    expect((await untrusted.reaches('stale')).message).toMatch(/certificate/);
  });

  it('reads a token file that ends in a newline, and again when it changes', async () => {
    const file = join(bed.dir, 'token');
    writeFileSync(file, 'expired\n');
    const lab = observe({
      kubeconfig: bed.kubeconfig('lab', bed.cp.url, { tokenFile: 'token' }),
    });
    expect((await lab.reaches('stale')).message).toContain('401');

    writeFileSync(file, `${bed.cp.readerToken}\n`);
    await lab.isLive();
  });

  it.each([
    ['a missing file', () => ({ kubeconfig: join(bed.dir, 'no') }), /ENOENT/],
    [
      'a missing context',
      () => ({ kubeconfig: bed.cp.readerKubeconfig, context: 'prod' }),
      /has no context 'prod'/,
    ],
  ])('explains %s', async (_name, settings, message) => {
    const { message: actual } = await observe(settings()).reaches('stale');
    expect(actual).toMatch(message);
  });

  it('explains inCluster outside a pod', async () => {
    const env = jest.replaceProperty(process, 'env', {
      ...process.env,
      KUBERNETES_SERVICE_HOST: '',
    });
    const { message } = await observe({ inCluster: true })
      .reaches('stale')
      .finally(() => env.restore());
    expect(message).toContain('does not run in a pod');
  });

  it('does not quote a kubeconfig that it cannot parse', async () => {
    const kubeconfig = join(bed.dir, 'broken');
    writeFileSync(kubeconfig, 'users:\n- user: {token: s3cr3t\n  name: [');
    const lab = observe({ kubeconfig });

    const { message } = await lab.reaches('stale');
    expect(message).toMatch(/\(\d+:\d+\)/);
    expect(`${message}${lab.logger.warn.mock.calls}`).not.toContain('s3cr3t');
  });
});
