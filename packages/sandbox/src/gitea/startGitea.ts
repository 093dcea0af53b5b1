import { randomBytes } from 'node:crypto';
import { chown, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, LOOPBACK } from '../process/ports';
import { run } from '../process/run';
import { Scope, type Stoppable } from '../process/Scope';
import { answers, startServer } from '../process/startServer';
import { unprivileged } from '../process/unprivileged';
import { GiteaClient, type GiteaUser } from './GiteaClient';

/** A running Gitea, driven as its administrator. */
export type Gitea = GiteaClient & GiteaUser & Stoppable & { host: string };

export function startGitea(
  options: { port?: number; logDir?: string } = {},
): Promise<Gitea> {
  return Scope.open(async scope => {
    const dir = await scope.tempDir('gitea');
    const port = options.port ?? (await freePort());
    const host = `${LOOPBACK}:${port}`;
    const url = `http://${host}`;
    const user = await unprivileged(dir, ['gitea', 'git']);
    const config = join(dir, 'app.ini');
    await writeFile(config, settings(dir, port));
    await chown(config, user.uid ?? -1, user.gid ?? -1);

    const paths = ['--work-path', dir, '--config', config];
    const admin = {
      username: 'platform',
      password: randomBytes(12).toString('hex'),
    };
    await run('gitea', [...paths, 'migrate'], user);
    await run(
      'gitea',
      [
        ...[...paths, 'admin', 'user', 'create', '--admin'],
        `--username=${admin.username}`,
        `--password=${admin.password}`,
        '--email=platform@example.com',
        '--must-change-password=false',
      ],
      user,
    );
    scope.add(
      await startServer({
        ...user,
        name: 'gitea',
        command: 'gitea',
        args: [...paths, 'web'],
        logDir: options.logDir ?? dir,
        isReady: answers(`${url}/api/healthz`),
      }),
    );
    const token = await new GiteaClient(url, '').createToken(admin);
    return Object.assign(new GiteaClient(url, token), admin, {
      host,
      stop: scope.stop,
    });
  });
}

function settings(dir: string, port: number): string {
  return `WORK_PATH = ${dir}
[server]
HTTP_ADDR = ${LOOPBACK}
HTTP_PORT = ${port}
ROOT_URL = http://${LOOPBACK}:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 30000
[security]
INSTALL_LOCK = true
[service]
DISABLE_REGISTRATION = true
[repository.pull-request]
DELAY_CHECK_FOR_INACTIVE_DAYS = -1
[queue]
TYPE = channel
[indexer]
ISSUE_INDEXER_TYPE = db
REPO_INDEXER_ENABLED = false
[webhook]
ALLOWED_HOST_LIST = loopback
[log]
LEVEL = Warn
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
`;
}
