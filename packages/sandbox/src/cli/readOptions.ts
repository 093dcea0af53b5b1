import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { checkoutPath } from '../checkout';
import { USERS } from '../demo/organization';
import { freePort, isPortFree } from '../process/ports';
import { answers } from '../process/startServer';

export interface StartOptions {
  stateDir: string;
  port: number;
  giteaPort: number;
  guest: string;
  simulator: boolean;
}

/** Reads the options of `./dev start`. Each refusal is one line that says what to do. */
export async function readOptions(
  args: string[],
  env: NodeJS.ProcessEnv,
): Promise<StartOptions> {
  const { values } = parseArgs({
    args,
    options: {
      as: { type: 'string', default: 'guest' },
      'no-simulator': { type: 'boolean' },
    },
  });
  if (!Object.hasOwn(USERS, values.as)) {
    throw new Error(
      `There is no user "${values.as}". Give --as one of: ${Object.keys(USERS).join(', ')}.`,
    );
  }
  const port = await readPort(env, 'SANDBOX_PORT', '7007');
  const giteaPort = await readPort(env, 'SANDBOX_GITEA_PORT', '0');
  if (port === giteaPort)
    throw new Error(
      'Give SANDBOX_PORT and SANDBOX_GITEA_PORT different values.',
    );

  const stateDir = resolve(env.SANDBOX_DIR || checkoutPath('.sandbox'));
  if (await isRunning(stateDir)) {
    throw new Error(
      `A sandbox is already running from ${stateDir}. Stop it, or set SANDBOX_DIR to another folder.`,
    );
  }
  return {
    stateDir,
    port,
    giteaPort,
    guest: values.as,
    simulator: !values['no-simulator'],
  };
}

async function readPort(
  env: NodeJS.ProcessEnv,
  variable: string,
  fallback: string,
): Promise<number> {
  const text = env[variable] || fallback;
  const port = Number(text);
  if (!/^\d+$/.test(text) || port > 65535) {
    throw new Error(
      `${variable} is "${text}". Set it to a port number, or to 0 for any free port.`,
    );
  }
  if (port === 0) return freePort();
  if (await isPortFree(port)) return port;
  throw new Error(
    `Port ${port} is taken. Stop what is using it, or set ${variable} to another port.`,
  );
}

/** A sandbox that was killed leaves its `env.json` behind. */
async function isRunning(stateDir: string): Promise<boolean> {
  try {
    const { gitea } = JSON.parse(
      await readFile(join(stateDir, 'env.json'), 'utf8'),
    );
    return await answers(`${gitea.url}/api/healthz`)();
  } catch {
    return false;
  }
}
