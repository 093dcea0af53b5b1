import { spawn } from 'node:child_process';
import { toolEnvironment } from './toolEnvironment';

export interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  input?: string;
  uid?: number;
  gid?: number;
}

/** Runs a program of the toolchain to its end, and gives its standard output. */
export function run(
  command: string,
  args: string[],
  { input, env, ...options }: RunOptions = {},
): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, {
      ...options,
      env: toolEnvironment(env),
    });
    let stdout = '';
    let stderr = '';
    child.stdout.setEncoding('utf8').on('data', text => (stdout += text));
    child.stderr.setEncoding('utf8').on('data', text => (stderr += text));
    child.on('error', error =>
      reject(new Error(`Cannot run ${command}: ${error.message}`)),
    );
    child.on('close', code =>
      code === 0
        ? resolve(stdout)
        : reject(new Error(`${command} failed: ${(stderr || stdout).trim()}`)),
    );
    // A program that exits without reading is judged by its exit code.
    child.stdin.on('error', () => {}).end(input);
  });
}
