import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  generateAgeKey,
  kinds,
  type KubeClient,
  type KubeObject,
  layOutRepository,
  parseManifests,
  ref,
  renderComposition,
  run,
  writeTree,
} from 'sandbox';

function conditions(reasons: Record<string, string>, generation?: number) {
  return Object.entries(reasons).map(([type, reason]) => ({
    type,
    reason,
    status: 'True',
    message: '',
    lastTransitionTime: new Date().toISOString().replace(/\.\d+/, ''),
    observedGeneration: generation,
  }));
}

async function build(name: string, hostname: string) {
  const { recipient } = await generateAgeKey();
  const files = await layOutRepository({
    recipient,
    apps: [{ name, hostnames: [hostname], workspace: true, backups: true }],
  });
  const dir = await mkdtemp(join(tmpdir(), 'app-'));
  try {
    await writeTree(dir, files);
    const overlay = join(dir, 'k8s/apps', name, 'talos');
    return {
      objects: parseManifests(await run('kustomize', ['build', overlay])),
      flux: parseManifests(files[`k8s/clusters/talos/${name}.yaml`])[0],
    };
  } finally {
    await rm(dir, { recursive: true });
  }
}

/**
 * Applies an app of the reference platform and what its Composition renders,
 * under strict field validation. The controllers' statuses are simulated.
 */
export async function applyHealthyApp(
  admin: KubeClient,
  name: string,
  hostname: string,
) {
  const { objects, flux } = await build(name, hostname);
  const ofKind = (kind: string) => objects.filter(each => each.kind === kind);
  const applyAsFlux = (object: KubeObject) => {
    const labels = {
      ...object.metadata.labels,
      'kustomize.toolkit.fluxcd.io/name': flux.metadata.name,
      'kustomize.toolkit.fluxcd.io/namespace': flux.metadata.namespace!,
    };
    return admin.apply({ ...object, metadata: { ...object.metadata, labels } });
  };
  const report = async (object: KubeObject, reasons) => {
    const { metadata } = (await admin.get(object))!;
    const status = { conditions: conditions(reasons, metadata.generation) };
    await admin.apply({ ...object, status });
  };
  const inSync = { Synced: 'ReconcileSuccess', Ready: 'Available' };

  await admin.apply(ref(kinds.namespace, flux.metadata.namespace!));
  await admin.apply(flux);
  await report(flux, { Ready: 'ReconciliationSucceeded' });
  for (const kind of ['Namespace', 'Schedule', 'HTTPRoute', 'TofuWorkspace']) {
    await Promise.all(ofKind(kind).map(applyAsFlux));
  }

  const composite = (await admin.get(ofKind('TofuWorkspace')[0]))!;
  const composed = await renderComposition({
    composite,
    schedules: ofKind('Schedule'),
    routes: ofKind('HTTPRoute'),
  });
  for (const object of composed) {
    const { apiVersion, kind, metadata } = composite;
    object.metadata.namespace = name;
    object.metadata.ownerReferences = [
      {
        apiVersion,
        kind,
        name: metadata.name,
        uid: metadata.uid!,
        controller: true,
      },
    ];
    await admin.apply(object);
    if (object.kind !== 'ProviderConfig') {
      await report(object, inSync);
    }
  }
  await admin.setStatus(composite, {
    conditions: conditions(inSync, composite.metadata.generation),
  });
}
