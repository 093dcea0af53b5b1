import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Stoppable } from './Scope';
import { type ProcessOptions, tether } from './tether';
import { waitFor } from './waitFor';

export interface ServerOptions extends ProcessOptions {
  /** Names the log file and the server in errors. */
  name: string;
  command: string;
  args: string[];
  logDir: string;
  /** Polled until true. A rejection counts as "not yet". */
  isReady(): Promise<boolean>;
}

export interface Server extends Stoppable {
  /** Settles when the process has ended, for whatever reason. */
  exited: Promise<void>;
}

/** Starts a server that cannot outlive this process, and waits until it is ready. */
export async function startServer({
  name,
  command,
  args,
  logDir,
  isReady,
  ...options
}: ServerOptions): Promise<Server> {
  const logFile = join(logDir, `${name}.log`);
  const log = openSync(logFile, 'a');
  const { child, exited, stop } = tether(command, args, log, options);
  closeSync(log);

  try {
    await waitFor(
      name,
      () => {
        if (child.exitCode !== null || child.signalCode)
          throw new Error(`${name} exited`);
        return isReady().catch(() => false);
      },
      { timeoutMs: 300_000 },
    );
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
