import { randomBytes } from 'node:crypto';
import { chown, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, LOOPBACK } from '../process/ports';
import { run } from '../process/run';
import { Scope, type Stoppable } from '../process/Scope';
import { startServer } from '../process/startServer';
import { unprivileged } from '../process/unprivileged';

export interface Postgres extends Stoppable {
  connection: { host: string; port: number; user: string; password: string };
}

export function startPostgres(): Promise<Postgres> {
  return Scope.open(async scope => {
    const dir = await scope.tempDir('postgres');
    // conda-forge's build has the path of its share folder compiled in.
    const user = await unprivileged(dir, ['postgres'], { relocatable: false });
    const port = await freePort();
    const password = randomBytes(12).toString('hex');
    const passwordFile = join(dir, 'password');
    const data = ['-D', join(dir, 'data')];
    const address = ['-h', LOOPBACK, '-p', String(port)];

    await writeFile(passwordFile, password);
    await chown(passwordFile, user.uid ?? -1, user.gid ?? -1);
    await run(
      'initdb',
      [
        ...data,
        '--username=postgres',
        `--pwfile=${passwordFile}`,
        '--auth=scram-sha-256',
        '--encoding=UTF8',
        '--no-sync',
      ],
      user,
    );
    scope.add(
      await startServer({
        ...user,
        name: 'postgres',
        command: 'postgres',
        args: [...data, ...address, '-k', '', '-F', '-N', '300'],
        logDir: dir,
        // Unlike KILL, this lets it release its shared memory.
        stopSignal: 'QUIT',
        isReady: () => run('pg_isready', address).then(() => true),
      }),
    );
    return {
      connection: { host: LOOPBACK, port, user: 'postgres', password },
      stop: scope.stop,
    };
  });
}
