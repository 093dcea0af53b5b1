import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  checkoutPath,
  generateAgeKey,
  kinds,
  type KubeObject,
  layOutRepository,
  parseManifests,
  ref,
  renderComposition,
  run,
  writeTree,
} from 'sandbox';
import { CLUSTER } from './population';

/** What stands in the rendered objects for the values that differ between apps. */
export const PLACEHOLDERS = { name: 'app-xxxxx', uid: '<uid>', time: '<time>' };

const { name: APP, uid: UID, time: TIME } = PLACEHOLDERS;
const FLUX = 'kustomize.toolkit.fluxcd.io';

export function condition(type: string, reason: string, more = {}): object {
  return { type, status: 'True', reason, lastTransitionTime: TIME, ...more };
}

const READY = condition('Ready', 'Available');
const SYNCED = condition('Synced', 'ReconcileSuccess', {
  observedGeneration: 1,
});

/** What the controllers would report of a healthy app. */
const STATUSES: Record<string, object> = {
  TofuWorkspace: { conditions: [SYNCED, READY] },
  Workspace: {
    atProvider: { outputs: { namespace: APP } },
    conditions: [SYNCED, READY],
  },
  ProviderConfig: { users: 1 },
  Usage: { conditions: [READY] },
  Schedule: { conditions: [condition('Ready', 'Ready')] },
  Backup: { finished: true, conditions: [condition('Completed', 'Succeeded')] },
  ExternalSecret: { conditions: [condition('Ready', 'SecretSynced')] },
  Kustomization: {
    conditions: [condition('Ready', 'ReconciliationSucceeded')],
  },
  HTTPRoute: {
    parents: [
      {
        parentRef: { name: 'internal', namespace: 'network' },
        conditions: [condition('Accepted', 'Accepted')],
      },
    ],
  },
};

function ownedBy({ apiVersion, kind, metadata }: KubeObject): object {
  const owner = { apiVersion, kind, name: metadata.name, uid: UID };
  return { ownerReferences: [owner] };
}

function withMetadata(object: KubeObject, more: object): KubeObject {
  return { ...object, metadata: { ...object.metadata, ...more } };
}

function labelled(object: KubeObject, labels: object): KubeObject {
  return withMetadata(object, {
    labels: { ...object.metadata.labels, ...labels },
  });
}

/** What Git holds of the app, built by kustomize in `dir`. */
async function declared(dir: string): Promise<KubeObject[]> {
  const hostnames = [`${APP}.int.example.org`];
  const files = await layOutRepository({
    recipient: (await generateAgeKey()).recipient,
    apps: [{ name: APP, hostnames, workspace: true, backups: true }],
  });
  await writeTree(dir, files);
  const overlay = join(dir, 'k8s/apps', APP, CLUSTER);
  const flux = { [`${FLUX}/name`]: APP, [`${FLUX}/namespace`]: 'flux-system' };
  return parseManifests(await run('kustomize', ['build', overlay]))
    .filter(({ kind }) => kind !== 'Secret')
    .map(object => labelled(object, flux))
    .concat(parseManifests(files[`k8s/clusters/${CLUSTER}/${APP}.yaml`]));
}

async function externalSecrets(): Promise<KubeObject[]> {
  const file = 'platform/configs/talos/crossplane/external-secrets.yaml';
  return parseManifests(await readFile(checkoutPath(file), 'utf8')).map(
    ({ spec }) => ({
      ...ref(kinds.externalSecret, spec.externalSecretName, APP),
      spec: spec.externalSecretSpec,
    }),
  );
}

/** Every object of one healthy app, from the shipped components and Composition. */
export async function renderApp(dir: string): Promise<KubeObject[]> {
  const inGit = await declared(dir);
  const ofKind = (kind: string): KubeObject[] =>
    inGit.filter(object => object.kind === kind);
  const [composite] = ofKind('TofuWorkspace');
  const schedules = ofKind('Schedule');
  composite.spec.retainBuckets ??= true;

  const composed = (
    await renderComposition({
      composite,
      schedules,
      routes: ofKind('HTTPRoute'),
    })
  ).map(object =>
    labelled(withMetadata(object, { namespace: APP, ...ownedBy(composite) }), {
      'crossplane.io/composite': composite.metadata.name,
    }),
  );
  composite.spec.crossplane = {
    resourceRefs: composed.map(({ apiVersion, kind, metadata: { name } }) => ({
      apiVersion,
      kind,
      name,
    })),
  };

  const workspace = composed.find(({ kind }) => kind === 'Workspace')!;
  const usage = {
    ...withMetadata(
      ref(kinds.providerConfigUsage, UID, APP),
      ownedBy(workspace),
    ),
    providerConfigRef: workspace.spec.providerConfigRef,
    resourceRef: { kind: workspace.kind, name: workspace.metadata.name },
  };
  const backup = {
    ...withMetadata(ref(kinds.backup, 'backup', APP), ownedBy(schedules[0])),
    spec: { backend: schedules[0].spec.backend },
  };
  return [...inGit, ...composed, ...(await externalSecrets()), usage, backup]
    .map(object => ({ ...object, status: STATUSES[object.kind] }))
    .map(object => labelled(object, { 'backstage.io/kubernetes-id': APP }));
}
