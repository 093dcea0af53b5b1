import { availableParallelism, cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { buildApp, Scope } from 'sandbox';
import { Cluster } from './Cluster';
import { judgeGrowth, judgeSize } from './judge';
import { type Figures, measureEmpty, measureSize } from './measureSize';
import { readArguments } from './readArguments';
import { toTable } from './toTable';

const DEADLINE_MINUTES = 45;

const scope = new Scope();
let stopping = false;

function say(text: string): void {
  process.stdout.write(`${text}\n`);
}

function progress(step: string): void {
  process.stderr.write(`==> ${Math.round(process.uptime())} s: ${step}\n`);
}

/** What is not in the scope is tethered to this process, and ends with it. */
async function stop(error?: Error): Promise<void> {
  // Stopping makes whatever was under way fail, which is no news.
  if (stopping) return;
  stopping = true;
  if (error) {
    const cause = error.cause ? ` (${inspect(error.cause)})` : '';
    process.stderr.write(`${error.message}${cause}\n`);
  }
  await scope.stop();
  process.exit(error ? 1 : 0);
}

async function main(): Promise<void> {
  const { sizes, updates } = readArguments(process.argv.slice(2));
  const dir = await scope.tempDir('bench');
  await buildApp(join(dir, 'app'), () => progress('building the frontend'));
  progress('no apps');
  const setting = { cluster: await Cluster.start(scope), dir };
  const empty = await measureEmpty(setting);
  say(
    `${availableParallelism()} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
  );

  let smallest: Figures | undefined;
  for (const apps of sizes) {
    const figures = await measureSize(
      setting,
      { apps, updates: apps === sizes.at(-1) ? updates : 0 },
      progress,
    );
    const rows = judgeSize(figures, empty).concat(
      smallest ? judgeGrowth(smallest, figures, empty) : [],
    );
    say(`\n${apps} apps, load average ${figures.load.toFixed(1)}\n`);
    say(toTable(rows));
    smallest ??= figures;
  }
  progress('done');
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.on(signal, () => stop(new Error('Interrupted.')));
setTimeout(
  () => stop(new Error(`Gave up after ${DEADLINE_MINUTES} minutes.`)),
  DEADLINE_MINUTES * 60_000,
);
main().then(() => stop(), stop);
