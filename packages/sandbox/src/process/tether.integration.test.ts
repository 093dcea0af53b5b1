import { spawn } from 'node:child_process';
import { checkoutPath } from '../checkout';
import { freePort, isPortFree } from './ports';
import { run } from './run';
import { Scope } from './Scope';
import { startServer } from './startServer';
import { waitFor } from './waitFor';

jest.setTimeout(120_000);

describe('a tethered program', () => {
  it('ends, with its own children, when its parent is killed', async () => {
    const port = await freePort();
    const listen = `require('net').createServer().listen(${port}, '127.0.0.1', () => console.log('up'))`;
    const parent = spawn(
      process.execPath,
      [
        ...['--import', 'tsx', '--eval'],
        `require('./packages/sandbox/src/process/tether.ts')
          .tether('sh', ['-c', 'node -e "$0"; true', ${JSON.stringify(listen)}], 1, {})`,
      ],
      { cwd: checkoutPath() },
    );
    await new Promise(resolve => parent.stdout.once('data', resolve));
    expect(await isPortFree(port)).toBe(false);

    parent.kill('SIGKILL');
    await expect(waitFor('the port', () => isPortFree(port))).resolves.toBe(
      true,
    );
  });

  it('fails with its own words', async () => {
    await expect(
      run('sh', ['-c', 'echo no such thing >&2; exit 3']),
    ).rejects.toThrow('sh failed: no such thing');
  });

  it('quotes its log when it is a server that exits early', async () => {
    const scope = new Scope();
    const starting = startServer({
      name: 'server',
      command: 'sh',
      args: ['-c', 'echo bad flag'],
      logDir: await scope.tempDir('test'),
      isReady: async () => false,
    });
    await expect(starting.finally(scope.stop)).rejects.toThrow(
      'server exited:\nbad flag',
    );
  });
});
