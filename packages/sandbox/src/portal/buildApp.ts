import { createHash } from 'node:crypto';
import { cp, glob, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { checkoutPath } from '../checkout';
import { run } from '../process/run';

const APP = checkoutPath('packages/app');
const STAMP = join(APP, 'dist/.inputs');
const INPUTS = [
  '{yarn.lock,app-config.yaml}',
  '{packages,plugins}/*/config.d.ts',
  '{packages/app,plugins/tofu-workspace,plugins/tofu-workspace-common}/{package.json,public/*.*,src/**/*.*}',
];

/**
 * Builds the frontend unless it is current, and copies it into `dir` as a
 * package, so that a later build does not pull it from under a running portal.
 */
export async function buildApp(
  dir: string,
  onBuild: () => void = () => {},
): Promise<void> {
  const release = await lock(APP, {
    lockfilePath: checkoutPath('node_modules/.app-build.lock'),
    stale: 30_000,
    retries: { retries: 1200, minTimeout: 1000, maxTimeout: 1000 },
  });
  try {
    const inputs = await hashInputs();
    if (inputs !== (await readFile(STAMP, 'utf8').catch(() => ''))) {
      onBuild();
      await run(
        checkoutPath('node_modules/.bin/backstage-cli'),
        ['package', 'build', '--config', checkoutPath('app-config.yaml')],
        { cwd: APP },
      );
      await writeFile(STAMP, inputs);
    }
    for (const name of ['dist', 'package.json']) {
      await cp(join(APP, name), join(dir, name), { recursive: true });
    }
  } finally {
    await release();
  }
}

async function hashInputs(): Promise<string> {
  const files: string[] = [];
  for await (const file of glob(INPUTS, { cwd: checkoutPath() })) {
    if (!/\.test\.|__testUtils__/.test(file)) files.push(file);
  }
  const hash = createHash('sha256');
  for (const file of files.sort())
    hash.update(file).update(await readFile(checkoutPath(file)));
  return hash.digest('hex');
}
