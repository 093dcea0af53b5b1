import { execSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { checkoutPath, run } from 'sandbox';

// What a package manager needs to find its cache and to reach its registry.
const INHERITED =
  /^(HOME|XDG_\w+|(https?|no)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_\w+|npm_config_(registry|cache|cafile)|YARN_(NPM|HTTPS?|GLOBAL|UNSAFE)_\w+)$/i;

/** Runs commands as a user would type them, with nothing of this checkout's Yarn around them. */
export class Terminal {
  constructor(
    readonly cwd: string,
    private readonly logFile: string,
  ) {}

  async run(script: string, env: NodeJS.ProcessEnv = {}): Promise<string> {
    const log = (text: string): void =>
      appendFileSync(this.logFile, `${new Date().toISOString()} ${text}\n`);
    log(`${this.cwd}$ ${script}`);
    const output = await run(
      'bash',
      ['--norc', '-euc', `exec 2>&1\n${script}`],
      {
        cwd: this.cwd,
        env: { ...environment(), ...env },
      },
    );
    log(output);
    return output;
  }
}

/** Yarn does not read npm's settings, which is where a mirror is usually named. */
function mirror(): NodeJS.ProcessEnv {
  const registry = execSync('npm config get registry', {
    cwd: checkoutPath(),
    stdio: 'pipe',
  })
    .toString()
    .replace(/\/?\s*$/, '');
  return registry === 'https://registry.npmjs.org'
    ? {}
    : { YARN_NPM_REGISTRY_SERVER: registry };
}

function environment(): NodeJS.ProcessEnv {
  const { PATH = '', BERRY_BIN_FOLDER } = process.env;
  return {
    ...mirror(),
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => INHERITED.test(name)),
    ),
    PATH: PATH.split(delimiter)
      .filter(dir => dir !== BERRY_BIN_FOLDER)
      .join(delimiter),
    npm_config_update_notifier: 'false',
    YARN_ENABLE_TELEMETRY: 'false',
    // The portals run on PostgreSQL, so nothing has to be compiled.
    YARN_ENABLE_SCRIPTS: 'false',
    // The tests install much the same files seven times over.
    YARN_NM_MODE: 'hardlinks-global',
  };
}
