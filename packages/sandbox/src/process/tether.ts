import { type ChildProcess, spawn } from 'node:child_process';
import { toolEnvironment } from './toolEnvironment';

export interface ProcessOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  uid?: number;
  gid?: number;
  /** A command that runs the program, with its arguments. */
  wrapper?: string[];
  stopSignal?: 'KILL' | 'QUIT';
}

export interface Tethered {
  child: ChildProcess;
  /** Settles when the process has ended, for whatever reason. */
  exited: Promise<void>;
  stop(): Promise<void>;
}

// The pipe on descriptor 3 closes however the parent ends, SIGKILL included.
// The subshell then signals the program's own process group.
const TETHER =
  'signal=$1; shift; (read _ <&3; kill -s "$signal" 0) >/dev/null 2>&1 & exec "$@" 3<&-';

const running = new Set<Tethered>();

/** Spawns a program of the toolchain that, with its children, cannot outlive this process. */
export function tether(
  command: string,
  args: string[],
  output: 'pipe' | number,
  { env, wrapper = [], stopSignal = 'KILL', cwd, uid, gid }: ProcessOptions,
): Tethered {
  const child = spawn(
    '/bin/sh',
    ['-c', TETHER, 'sandbox', stopSignal, ...wrapper, command, ...args],
    {
      cwd,
      uid,
      gid,
      env: toolEnvironment(env),
      detached: true,
      stdio: ['pipe', output, output, 'pipe'],
    },
  );
  const cut = (): void => void child.stdio[3]?.destroy();
  const tethered: Tethered = {
    child,
    exited: new Promise(resolve => {
      const ended = (): void => {
        cut();
        running.delete(tethered);
        resolve();
      };
      child.once('exit', ended).once('error', ended);
    }),
    stop() {
      cut();
      return tethered.exited;
    },
  };
  running.add(tethered);
  return tethered;
}

/** Stops every program that this process has spawned, even in the middle of a start-up. */
export async function stopAllPrograms(): Promise<void> {
  while (running.size > 0)
    await Promise.all([...running].map(each => each.stop()));
}
