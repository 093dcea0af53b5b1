import { checkoutPath } from '../checkout';
import { run } from '../process/run';
import { kinds } from './kinds';
import type { KubeClient } from './KubeClient';
import { parseManifests } from './manifests';
import { ref } from './objects';

export const PORTAL_NAMESPACE = 'backstage';
export const READER = 'tofu-workspace-reader';

/** Applies the shipped read-only role, and gives a token that holds it. */
export async function installReader(admin: KubeClient): Promise<string> {
  await admin.apply(ref(kinds.namespace, PORTAL_NAMESPACE));
  const built = await run('kustomize', [
    'build',
    checkoutPath('platform/reader'),
  ]);
  for (const object of parseManifests(built)) await admin.apply(object);
  return serviceAccountToken(admin, READER);
}

export async function serviceAccountToken(
  admin: KubeClient,
  name: string,
): Promise<string> {
  const kind = { apiVersion: 'v1', kind: 'ServiceAccount' };
  await admin.apply(ref(kind, name, PORTAL_NAMESPACE));
  const { status } = await admin.request(
    'POST',
    `/api/v1/namespaces/${PORTAL_NAMESPACE}/serviceaccounts/${name}/token`,
    { spec: { expirationSeconds: 365 * 24 * 3600 } },
  );
  return status.token;
}
