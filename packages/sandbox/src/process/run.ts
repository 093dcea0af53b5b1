import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { type ProcessOptions, tether } from './tether';

/** Runs a program of the toolchain to its end, and gives its standard output. */
export async function run(
  command: string,
  args: string[],
  options: ProcessOptions & { input?: string } = {},
): Promise<string> {
  const { child } = tether(command, args, 'pipe', options);
  // A program that exits without reading is judged by its exit code.
  child.stdin!.on('error', () => {}).end(options.input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout!),
    text(child.stderr!),
    once(child, 'exit'),
  ]);
  if (code !== 0)
    throw new Error(`${command} failed: ${(stderr || stdout).trim()}`);
  return stdout;
}
