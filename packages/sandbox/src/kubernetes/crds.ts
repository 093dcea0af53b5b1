import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkoutPath } from '../checkout';
import { waitFor } from '../process/waitFor';
import { customKinds, type Kind, kinds, poolKinds } from './kinds';
import { ignoreNotFound, type KubeClient } from './KubeClient';
import { crossplaneManifests, parseManifests } from './manifests';
import type { KubeObject } from './objects';

const UPSTREAM_DIR = checkoutPath('../shared/data/crds');
const ANY_OBJECT = {
  type: 'object',
  'x-kubernetes-preserve-unknown-fields': true,
};
const WORKSPACE_SPEC = {
  ...ANY_OBJECT,
  properties: {
    managementPolicies: {
      type: 'array',
      items: { type: 'string' },
      default: ['*'],
    },
  },
};

/** A CRD with a status subresource. Unless a schema is given, it takes any field. */
export function minimalCrd(
  { apiVersion, kind, plural, namespaced }: Kind,
  schema: object = {
    ...ANY_OBJECT,
    properties: { spec: kind === 'Workspace' ? WORKSPACE_SPEC : ANY_OBJECT },
  },
): KubeObject {
  const [group, version] = apiVersion.split('/');
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: {
      name: `${plural}.${group}`,
      // Groups under k8s.io are refused without it.
      annotations: { 'api-approved.kubernetes.io': 'unapproved, test only' },
    },
    spec: {
      group,
      scope: namespaced ? 'Namespaced' : 'Cluster',
      names: { kind, plural },
      versions: [
        {
          name: version,
          served: true,
          storage: true,
          subresources: { status: {} },
          schema: { openAPIV3Schema: schema },
        },
      ],
    },
  };
}

/** What Crossplane would generate from the shipped XRD. */
function tofuWorkspaceCrd(): KubeObject {
  const [xrd] = crossplaneManifests('xrd-tofu-workspace.yaml');
  const schema = xrd.spec.versions[0].schema.openAPIV3Schema;
  schema.properties.spec.properties.crossplane = ANY_OBJECT;
  schema.properties.status = ANY_OBJECT;
  return minimalCrd(kinds.tofuWorkspace, schema);
}

export function platformCrds(): KubeObject[] {
  return [
    tofuWorkspaceCrd(),
    ...Object.values(customKinds).map(kind => minimalCrd(kind)),
  ];
}

export function poolCrds(): KubeObject[] {
  return poolKinds.map(kind => minimalCrd(kind));
}

/** The upstream CRDs are not part of the project, and may be absent. */
export function hasUpstreamCrds(): boolean {
  return existsSync(UPSTREAM_DIR);
}

/** The upstream CRDs, and ours for the kinds that they lack. */
export function upstreamCrds(): KubeObject[] {
  const upstream = readdirSync(UPSTREAM_DIR, {
    recursive: true,
    encoding: 'utf8',
  })
    // No part of the project uses provider-kubernetes.
    .filter(
      file => file.endsWith('.yaml') && !file.startsWith('provider-kubernetes'),
    )
    .flatMap(file =>
      parseManifests(readFileSync(join(UPSTREAM_DIR, file), 'utf8')),
    );
  const names = new Set(upstream.map(crd => crd.metadata.name));
  return [
    ...upstream.map(({ status: _, ...crd }) => crd as KubeObject),
    ...platformCrds().filter(crd => !names.has(crd.metadata.name)),
  ];
}

/** Installs CRDs and waits until each is served. */
export async function installCrds(
  client: KubeClient,
  crds: KubeObject[],
): Promise<void> {
  await Promise.all(crds.map(crd => client.apply(crd)));
  for (const { metadata, spec } of crds) {
    const version = spec.versions.find((v: { served: boolean }) => v.served);
    const apiVersion = `${spec.group}/${version.name}`;
    await waitFor(metadata.name, () =>
      client.list({ apiVersion, kind: spec.names.kind }).catch(error => {
        // 429 means that the kind's cache is still filling.
        return error.status === 429 ? undefined : ignoreNotFound(error);
      }),
    );
  }
}
