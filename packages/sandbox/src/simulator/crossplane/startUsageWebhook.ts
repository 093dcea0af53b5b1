import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:https';
import { json } from 'node:stream/consumers';
import { generateCredentials } from '../../kubernetes/credentials';
import { kinds } from '../../kubernetes/kinds';
import type { KubeClient } from '../../kubernetes/KubeClient';
import type { KubeObject } from '../../kubernetes/objects';
import { freePort, LOOPBACK } from '../../process/ports';
import { Scope, type Stoppable } from '../../process/Scope';
import { DELETION_ATTEMPT, IN_USE, usagesOf } from './usages';

interface Review {
  request: { uid: string; oldObject: KubeObject };
}

/** Plays the admission webhook that refuses to delete an object that a Usage protects. */
export function startUsageWebhook(client: KubeClient): Promise<Stoppable> {
  return Scope.open(async scope => {
    const { ca, keyFile } = await generateCredentials(
      await scope.tempDir('webhook'),
    );
    const tls = { cert: ca, key: await readFile(keyFile) };
    const server = createServer(tls, async (request, response) => {
      try {
        const review = (await json(request)) as Review;
        const { uid, oldObject } = review.request;
        const verdict = { uid, ...(await admit(client, oldObject)) };
        response.setHeader('content-type', 'application/json');
        response.end(JSON.stringify({ ...review, response: verdict }));
      } catch (error) {
        response.writeHead(500).end(String(error));
      }
    });
    const port = await freePort();
    await once(server.listen(port, LOOPBACK), 'listening');
    scope.add({ stop: async () => server.close().closeAllConnections() });

    const registration = await client.apply({
      apiVersion: 'admissionregistration.k8s.io/v1',
      kind: 'ValidatingWebhookConfiguration',
      metadata: { name: 'crossplane-no-usages' },
      webhooks: [
        {
          name: 'nousages.protection.crossplane.io',
          admissionReviewVersions: ['v1'],
          sideEffects: 'None',
          timeoutSeconds: 30,
          clientConfig: {
            url: `https://${LOOPBACK}:${port}`,
            caBundle: btoa(ca),
          },
          objectSelector: { matchLabels: { [IN_USE]: 'true' } },
          namespaceSelector: {
            matchExpressions: [
              { key: 'sandbox/unmanaged', operator: 'NotIn', values: ['true'] },
            ],
          },
          rules: [
            {
              operations: ['DELETE'],
              apiGroups: ['*'],
              apiVersions: ['*'],
              resources: ['*'],
            },
          ],
        },
      ],
    });
    // The API server may have gone first.
    scope.add({ stop: () => client.delete(registration).catch(() => {}) });
    return scope;
  });
}

async function admit(client: KubeClient, object: KubeObject): Promise<object> {
  const { namespace, annotations } = object.metadata;
  const users = usagesOf(object, await client.list(kinds.usage, { namespace }));
  if (users.length === 0) return { allowed: true };
  if (!annotations?.[DELETION_ATTEMPT]) {
    await client.patch(object, {
      metadata: { annotations: { [DELETION_ATTEMPT]: 'Background' } },
    });
  }
  const [{ metadata, spec }] = users;
  const by = spec.by
    ? ` by resource ${spec.by.kind}/${spec.by.resourceRef?.name}`
    : '';
  const message = `This resource is in-use by ${users.length} usage(s), including the *v1beta1.Usage "${metadata.name}" (in namespace "${namespace}")${by}.`;
  return { allowed: false, status: { code: 409, message } };
}
