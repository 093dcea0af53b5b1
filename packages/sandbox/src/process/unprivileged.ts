import { chown, mkdir } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { checkoutPath } from '../checkout';
import { run } from './run';
import type { ProcessOptions } from './tether';

const NOBODY = { uid: 65534, gid: 65534 };

/**
 * How to run `programs`, which refuse root, with `dir` as their home. Root
 * drops to `nobody`; where that user cannot reach the toolchain (a checkout
 * under /root, say), it gets links to it, or a copy, inside `dir`.
 */
export async function unprivileged(
  dir: string,
  programs: string[],
  { relocatable = true } = {},
): Promise<ProcessOptions> {
  const home = { cwd: dir, env: { HOME: dir, TMPDIR: dir } };
  if (process.getuid?.() !== 0) return home;

  const binaries = programs.map(name => checkoutPath('.tools/bin', name));
  const reachable = await run('test', ['-x', binaries[0]], NOBODY).then(
    () => true,
    () => false,
  );
  if (!reachable && !relocatable) {
    // In a user namespace it goes by that id, and still owns root's files.
    const ids = [`--map-user=${NOBODY.uid}`, `--map-group=${NOBODY.gid}`];
    return { ...home, wrapper: ['unshare', ...ids] };
  }
  await chown(dir, NOBODY.uid, NOBODY.gid);
  if (reachable) return { ...home, ...NOBODY };

  const tools = join(dir, 'tools');
  await mkdir(join(tools, 'bin'), { recursive: true });
  await replicate(binaries, join(tools, 'bin'));
  await replicate(
    ['lib', 'libexec', 'share'].map(name => checkoutPath('.tools', name)),
    tools,
  );
  return {
    ...NOBODY,
    cwd: dir,
    env: {
      ...home.env,
      PATH: [join(tools, 'bin'), '/usr/bin', '/bin'].join(delimiter),
      GIT_EXEC_PATH: join(tools, 'libexec/git-core'),
      GIT_TEMPLATE_DIR: join(tools, 'share/git-core/templates'),
      GIT_ATTR_NOSYSTEM: '1',
    },
  };
}

async function replicate(sources: string[], target: string): Promise<void> {
  // Hard links cost nothing, but cannot cross file systems.
  await run('cp', ['-al', ...sources, target]).catch(() =>
    run('cp', ['-a', ...sources, target]),
  );
}
