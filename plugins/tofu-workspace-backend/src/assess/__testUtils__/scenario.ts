import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { ConfigReader } from '@backstage/config';
import { parseAllDocuments } from 'yaml';
import type { Assessor, Surroundings } from '../Assessor';
import { createAssessor } from '../createAssessor';
import { readAssessmentSettings } from '../settings';
import { NOW, simulateCluster } from './simulateCluster';

/** Changes to the healthy app's raw objects, which are named `<kind>/<name>`. */
export interface Edits {
  /** Stops the jobs, and turns the guard off in the composite and the module. */
  prepared?: boolean;
  /** `XR` leaves what Crossplane does when the composite is pruned, `namespace` what a deleted namespace does. */
  deleted?: 'XR' | 'namespace';
  /** Replaces text in every object. */
  replace?: Record<string, string>;
  /** JSON merge patches; null removes the object. */
  patch?: Record<string, any>;
  add?: any[];
  /** More HCL for the module. */
  hcl?: string;
  /** The Workspace's error: a plain message, or the name of a file of OpenTofu's output. */
  error?: string;
}

export interface Scenario extends Edits {
  config?: any;
  kinds?: Record<string, string>;
  /** By endpoint, bucket or hostname, or `buckets` for all buckets. */
  probes?: Record<string, any>;
  /** A second app, `blog`, in this cluster unless another is named. */
  other?: Edits & { cluster?: string };
  surroundings?: Partial<Surroundings>;
}

export const DELETED_AT = '2030-01-10T11:55:00Z';

export function readFixture(path: string): string {
  return readFileSync(`${__dirname}/../../__fixtures__/${path}`, 'utf8');
}

/** As provider-opentofu reports OpenTofu's output. */
export function packError(
  stderr: string,
  step = 'observe failed: cannot diff (i.e. plan) tofu configuration',
): string {
  const summary = /Error: (.*)/.exec(stderr)?.[1] ?? '';
  const packed = gzipSync(stderr).toString('base64');
  return `${step}: OpenTofu encountered an error. Summary: ${summary}. To see the full error run: echo "${packed}" | base64 -d | gunzip`;
}

function merge(target: any, patch: any): any {
  if (typeof patch !== 'object' || patch === null || Array.isArray(patch)) {
    return patch;
  }
  const result = { ...target };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) {
      delete result[key];
    } else {
      result[key] = merge(result[key], value);
    }
  }
  return result;
}

const HEALTHY = JSON.stringify(
  parseAllDocuments(readFixture('healthy-app.yaml')).map(document =>
    document.toJS(),
  ),
);

export function objectsOf(edits: Edits = {}, namespace = 'wiki'): any[] {
  const replacements = {
    ...(edits.prepared && {
      'prevent_destroy = true': 'prevent_destroy = false',
    }),
    ...edits.replace,
  };
  const text = Object.entries(replacements).reduce(
    (all, [from, to]) => {
      const escaped = JSON.stringify(from).slice(1, -1);
      if (!all.includes(escaped)) {
        throw new Error(`Nothing to replace for ${from}`);
      }
      return all.replaceAll(escaped, () => JSON.stringify(to).slice(1, -1));
    },
    HEALTHY.replaceAll('wiki', namespace),
  );
  const objects = new Map<string, any>(
    JSON.parse(text).map(object => [
      `${object.kind}/${object.metadata.name}`,
      object,
    ]),
  );
  const patch = (key: string, change: any) => {
    if (!objects.has(key)) {
      throw new Error(`No object ${key}`);
    }
    return change === null
      ? objects.delete(key)
      : objects.set(key, merge(objects.get(key), change));
  };

  objects.get('Workspace/workspace').spec.forProvider.module += edits.hcl ?? '';
  if (edits.prepared) {
    patch('TofuWorkspace/workspace', { spec: { retainBuckets: false } });
    patch('Schedule/hetzner', { spec: { backup: null, prune: null } });
    patch('Schedule/backblaze', { spec: { backup: null } });
  }
  if (edits.deleted) {
    patch('TofuWorkspace/workspace', null);
    patch('Workspace/workspace', {
      metadata: { deletionTimestamp: DELETED_AT },
    });
  }
  if (edits.deleted === 'namespace') {
    patch(`Namespace/${namespace}`, {
      metadata: { deletionTimestamp: DELETED_AT },
    });
    [
      'Schedule/hetzner',
      'Schedule/backblaze',
      'Backup/last',
      'HTTPRoute/web',
    ].forEach(key => patch(key, null));
  }
  if (edits.error) {
    const message = edits.error.endsWith('.txt')
      ? packError(readFixture(`tofu-errors/${edits.error}`))
      : edits.error;
    const synced = {
      type: 'Synced',
      status: 'False',
      reason: 'ReconcileError',
      observedGeneration: 2,
      message,
    };
    patch('Workspace/workspace', {
      status: { conditions: [synced, { type: 'Ready', status: 'True' }] },
    });
  }
  Object.entries(edits.patch ?? {}).forEach(([key, change]) =>
    patch(key, change),
  );
  return [...objects.values(), ...(edits.add ?? [])];
}

export function assessorFor(config: any = {}): Promise<Assessor> {
  return createAssessor(
    readAssessmentSettings(new ConfigReader({ tofuWorkspace: config })),
  );
}

/** Assesses one namespace among the objects of several clusters, the first of which is its own. */
export function assessAmong(
  assessor: Assessor,
  clusters: Record<string, any[]>,
  { kinds, probes = {}, surroundings }: Scenario = {},
  namespace = 'wiki',
) {
  const views = Object.entries(clusters).map(([name, objects]) =>
    simulateCluster(assessor, objects, kinds, name),
  );
  const apps = views.flatMap(view =>
    clusters[view.cluster]
      .filter(object => object.kind === 'Namespace')
      .map(({ metadata: { name } }) => ({
        cluster: view.cluster,
        namespace: name,
        keys: assessor.holdings(view, name),
      })),
  );
  const answer = (probe: any) =>
    probe
      ? { state: 'found', at: NOW.toISOString(), ...probe }
      : { state: 'unconfigured' };
  return assessor.assess(views[0], namespace, {
    now: NOW,
    probes: {
      bucket: ({ name, endpoint }) =>
        answer(probes[endpoint!] ?? probes[name] ?? probes.buckets),
      dnsRecord: ({ name }) => answer(probes[name]),
    },
    otherHolders: key =>
      apps
        .filter(
          app =>
            app.keys.includes(key) &&
            (app.namespace !== namespace || app.cluster !== views[0].cluster),
        )
        .map(app => ({ cluster: app.cluster, namespace: app.namespace })),
    isHeld: key => apps.some(app => app.keys.includes(key)),
    holdersComplete: true,
    ownersConflict: false,
    ...surroundings,
  });
}

export function clustersOf(scenario: Scenario): Record<string, any[]> {
  const clusters: Record<string, any[]> = { talos: objectsOf(scenario) };
  if (scenario.other) {
    (clusters[scenario.other.cluster ?? 'talos'] ??= []).push(
      ...objectsOf(scenario.other, 'blog'),
    );
  }
  return clusters;
}

export async function assessScenario(scenario: Scenario = {}) {
  return assessAmong(
    await assessorFor(scenario.config),
    clustersOf(scenario),
    scenario,
  );
}
