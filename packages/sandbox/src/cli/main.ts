import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stopAllPrograms } from '../process/tether';
import { readOptions } from './readOptions';
import { startSandbox } from './startSandbox';

const leftovers: string[] = [];
let stopping = false;

function say(text: string): void {
  process.stdout.write(`${text}\n`);
}

async function stop(error?: Error): Promise<void> {
  // Stopping makes whatever was under way fail, which is no news.
  if (stopping) return;
  stopping = true;
  if (error) process.stderr.write(`${error.message}\n`);
  await stopAllPrograms();
  for (const path of leftovers)
    rmSync(path, { recursive: true, force: true, maxRetries: 10 });
  process.exit(error ? 1 : 0);
}

async function main(): Promise<void> {
  const options = await readOptions(process.argv.slice(2), process.env);
  const envFile = join(options.stateDir, 'env.json');
  rmSync(envFile, { force: true });
  // One folder for all the data. Gitea's unprivileged user must pass through it.
  const tempDir = mkdtempSync(join(tmpdir(), 'tofu-sandbox-'));
  chmodSync(tempDir, 0o711);
  process.env.TMPDIR = tempDir;
  leftovers.push(envFile, tempDir);

  const { env, portalExited } = await startSandbox(options, tempDir, step =>
    say(`==> ${step}`),
  );
  const { url, repo, username, password } = env.gitea;
  say(`
The sandbox is ready. Ctrl-C stops it and discards its data.

  Portal   ${env.portalUrl}  (you are ${options.guest})
  Gitea    ${url}/${repo}  (to merge, sign in as ${username} with ${password})
  Scripts  ${envFile}
  Logs     ${env.logDir}
`);
  process.send?.('ready');
  await portalExited;
  throw new Error(`The portal has exited. See ${env.logDir}/portal.log.`);
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.on(signal, () => stop());
// A test run that started the sandbox holds this channel, which closes even if it is killed.
process.on('disconnect', () => stop());
process.on('uncaughtException', stop);
main().catch(stop);
