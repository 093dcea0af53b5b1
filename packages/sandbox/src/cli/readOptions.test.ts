import { startNetbird } from '../netbird/startNetbird';
import { readOptions } from './readOptions';

const env = { SANDBOX_PORT: '0', SANDBOX_DIR: '/nonexistent/sandbox' };

describe('readOptions', () => {
  it('takes the user, the simulator switch and the state folder', async () => {
    await expect(
      readOptions(['--as', 'team-a-developer', '--no-simulator'], env),
    ).resolves.toMatchObject({
      guest: 'team-a-developer',
      simulator: false,
      stateDir: '/nonexistent/sandbox',
    });
  });

  it.each(['SANDBOX_PORT', 'SANDBOX_GITEA_PORT'])(
    'says what to do when %s is taken',
    async variable => {
      const server = await startNetbird();
      const { port } = new URL(server.url);
      await expect(
        readOptions([], { ...env, [variable]: port }).finally(server.stop),
      ).rejects.toThrow(
        `Port ${port} is taken. Stop what is using it, or set ${variable} to another port.`,
      );
    },
  );

  it.each([
    [
      ['--as', 'root'],
      {},
      'Give --as one of: guest, team-a-developer, team-b-developer.',
    ],
    [['--fast'], {}, "Unknown option '--fast'"],
    [[], { SANDBOX_PORT: 'http' }, 'SANDBOX_PORT is "http"'],
    [[], { SANDBOX_PORT: '70000' }, 'SANDBOX_PORT is "70000"'],
  ])('refuses %j with %j', async (args, extra, message) => {
    await expect(readOptions(args, { ...env, ...extra })).rejects.toThrow(
      message,
    );
  });
});
