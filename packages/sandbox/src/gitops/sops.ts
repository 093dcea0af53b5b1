import { stringify } from 'yaml';
import type { KubeObject } from '../kubernetes/objects';
import { run } from '../process/run';

export const ENCRYPTED_FIELDS = '^(data|stringData)$';

export interface AgeKey {
  identity: string;
  recipient: string;
}

export async function generateAgeKey(): Promise<AgeKey> {
  // The package is ESM only, which Jest cannot require.
  const { generateIdentity, identityToRecipient } =
    await import('age-encryption');
  const identity = await generateIdentity();
  return { identity, recipient: await identityToRecipient(identity) };
}

/** The text of a Secret that real sops has encrypted. */
export function encryptSecret(
  name: string,
  stringData: Record<string, string>,
  recipient: string,
): Promise<string> {
  const secret = {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name },
    stringData,
  };
  return run(
    'sops',
    [
      ...['--config', '/dev/null', 'encrypt', '--age', recipient],
      ...['--encrypted-regex', ENCRYPTED_FIELDS],
      ...['--filename-override', 'secret.yaml'],
    ],
    { input: stringify(secret) },
  );
}

/** Decrypts as Flux does: after the build, and so without the MAC check. */
export async function decryptObject(
  object: KubeObject,
  identity: string,
): Promise<KubeObject> {
  const plain = await run(
    'sops',
    ['decrypt', '--ignore-mac', '--filename-override', 'secret.json'],
    { input: JSON.stringify(object), env: { SOPS_AGE_KEY: identity } },
  );
  return JSON.parse(plain);
}
