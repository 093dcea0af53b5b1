import { spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunOptions } from './run';
import { toolEnvironment } from './toolEnvironment';
import { waitFor } from './waitFor';

export interface ServerOptions extends Omit<RunOptions, 'input'> {
  /** Names the log file and the server in errors. */
  name: string;
  command: string;
  args: string[];
  logDir: string;
  /** Polled until true. A rejection counts as "not yet". */
  isReady(): Promise<boolean>;
  stopSignal?: 'KILL' | 'QUIT';
}

export interface Server {
  /** Settles when the process has ended, for whatever reason. */
  exited: Promise<void>;
  stop(): Promise<void>;
}

// The pipe on standard input closes however the parent ends, SIGKILL included.
// The subshell then signals the server's own process group.
const TETHER =
  'signal=$1; shift; exec 3<&0; (read _ <&3; kill -s "$signal" 0) & exec "$@" 3<&- </dev/null';

/** Starts a server that cannot outlive this process, and waits until it is ready. */
export async function startServer({
  name,
  command,
  args,
  logDir,
  isReady,
  stopSignal = 'KILL',
  env,
  ...options
}: ServerOptions): Promise<Server> {
  const logFile = join(logDir, `${name}.log`);
  const log = openSync(logFile, 'a');
  const child = spawn(
    '/bin/sh',
    ['-c', TETHER, name, stopSignal, command, ...args],
    {
      ...options,
      env: toolEnvironment(env),
      detached: true,
      stdio: ['pipe', log, log],
    },
  );
  closeSync(log);

  let running = true;
  const exited = new Promise<void>(resolve => {
    child.once('exit', () => resolve()).once('error', () => resolve());
  }).then(() => {
    running = false;
  });
  const stop = (): Promise<void> => {
    child.stdin?.destroy();
    return exited;
  };

  try {
    await waitFor(name, () => {
      if (!running) throw new Error(`${name} exited`);
      return isReady().catch(() => false);
    });
  } catch (error) {
    await stop();
    const tail = readFileSync(logFile, 'utf8').trim().split('\n').slice(-15);
    throw new Error(`${(error as Error).message}:\n${tail.join('\n')}`);
  }
  return { exited, stop };
}

/** A readiness check for an HTTP server. */
export function answers(url: string): () => Promise<boolean> {
  return async () => {
    const response = await fetch(url, { signal: AbortSignal.timeout(5000) });
    await response.arrayBuffer();
    return response.ok;
  };
}
