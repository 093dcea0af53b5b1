import { randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { run } from '../process/run';

export interface Credentials {
  /** The API server's self-signed certificate, in PEM. */
  ca: string;
  caFile: string;
  keyFile: string;
  tokenFile: string;
  adminToken: string;
}

export async function generateCredentials(dir: string): Promise<Credentials> {
  const caFile = join(dir, 'ca.crt');
  const keyFile = join(dir, 'tls.key');
  const tokenFile = join(dir, 'tokens.csv');
  const adminToken = randomBytes(16).toString('hex');
  await run('openssl', [
    ...['ecparam', '-name', 'prime256v1', '-genkey', '-noout'],
    ...['-out', keyFile],
  ]);
  await run('openssl', [
    ...['req', '-x509', '-days', '365', '-subj', '/CN=sandbox'],
    ...['-addext', 'subjectAltName=IP:127.0.0.1'],
    ...['-key', keyFile, '-out', caFile],
  ]);
  await writeFile(tokenFile, `${adminToken},admin,admin,system:masters\n`);
  const ca = await readFile(caFile, 'utf8');
  return { ca, caFile, keyFile, tokenFile, adminToken };
}

export async function writeKubeconfig(
  file: string,
  { url, caData, token }: { url: string; caData: string; token: string },
): Promise<string> {
  const name = 'sandbox';
  const kubeconfig = {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': name,
    clusters: [
      { name, cluster: { server: url, 'certificate-authority-data': caData } },
    ],
    users: [{ name, user: { token } }],
    contexts: [{ name, context: { cluster: name, user: name } }],
  };
  await writeFile(file, stringify(kubeconfig), { mode: 0o600 });
  return file;
}
