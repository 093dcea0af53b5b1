import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type ControlPlane, kinds, startControlPlane } from 'sandbox';
import { type MirrorOptions, ObservedMirror } from './ObservedMirror';
import { Relay } from './Relay';
import type { Portal } from './startPortal';
import { object, schedule } from './testKinds';

export type Source = 'proxy' | 'direct';

export type Rig = ObservedMirror & { relay: Relay; source: Source };

/** One real API server for a test file, and mirrors of it that end with each test. */
export function useTestbed(
  startPortal?: (cluster: ControlPlane) => Promise<Portal>,
) {
  jest.setTimeout(240_000);
  let cleanups: (() => unknown)[] = [];
  let count = 0;

  const bed = {
    cp: undefined as unknown as ControlPlane,
    portal: undefined as unknown as Portal,
    dir: '',

    /** A new namespace that holds these Schedules, each with the value `one`. */
    async app(...schedules: string[]) {
      const name = `app-${++count}`;
      await bed.cp.admin.apply(object(kinds.namespace, name));
      for (const each of schedules) {
        await bed.cp.admin.apply(schedule(`${name}/${each}`));
      }
      return name;
    },

    async relay() {
      const relay = await Relay.start(bed.cp);
      cleanups.push(() => relay.stop());
      return relay;
    },

    /** Makes a cluster known to a source, or changes it, and gives its config. */
    register(source: Source, name: string, url: string, token?: string) {
      if (source === 'proxy') {
        bed.portal.locate(name, url, token ?? bed.cp.readerToken);
        cleanups.push(() => bed.portal.forget(name));
        return { name };
      }
      const kubeconfig = bed.kubeconfig(name, url, {
        token: token ?? bed.cp.readerToken,
      });
      return { name, kubeconfig };
    },

    kubeconfig(name: string, server: string, user: object) {
      const trust = server.startsWith('https:')
        ? { 'certificate-authority-data': bed.cp.caData }
        : { 'insecure-skip-tls-verify': true };
      const path = join(bed.dir, `${name}.kubeconfig`);
      const content = {
        'current-context': name,
        clusters: [{ name, cluster: { server, ...trust } }],
        users: [{ name, user }],
        contexts: [{ name, context: { cluster: name, user: name } }],
      };
      writeFileSync(path, JSON.stringify(content));
      return path;
    },

    observe(cluster: string, options: MirrorOptions = {}) {
      const observed = new ObservedMirror(cluster, {
        portal: bed.portal,
        ...options,
      });
      cleanups.push(() => observed.mirror.stop());
      return observed;
    },

    /** A mirror that reads through a relay of its own. */
    async rig(
      source: Source,
      options: MirrorOptions & {
        token?: string;
        intercept?: Relay['intercept'];
      } = {},
    ): Promise<Rig> {
      const relay = await bed.relay();
      relay.intercept = options.intercept;
      const entry = bed.register(source, source, relay.url, options.token);
      const clusters = [entry, ...(options.clusters ?? [])];
      const observed = bed.observe(source, { ...options, clusters });
      return Object.assign(observed, { relay, source });
    },
  };

  beforeAll(async () => {
    bed.dir = mkdtempSync(join(tmpdir(), 'mirror-'));
    bed.cp = await startControlPlane();
    bed.portal = (await startPortal?.(bed.cp))!;
  });
  afterEach(async () => {
    for (const cleanup of cleanups.reverse()) {
      await cleanup();
    }
    cleanups = [];
  });
  afterAll(async () => {
    await bed.cp?.stop();
    await bed.portal?.stop();
    rmSync(bed.dir, { recursive: true });
  });
  return bed;
}
