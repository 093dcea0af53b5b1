import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isSeq, parse, parseDocument } from 'yaml';
import { LOOPBACK_ONLY } from './startBackend';
import { Terminal } from './Terminal';

/** It generates the oldest release that docs/install.md claims. */
const GENERATOR = '@backstage/create-app@0.9.2';
/** Handed from one app to the next, as a cache. Yarn prunes what is not asked for. */
const INSTALLED = ['node_modules', 'yarn.lock'];

/** A stranger's Backstage: what `@backstage/create-app` makes, in `<workDir>/app`. */
export class GeneratedApp {
  readonly dir: string;
  readonly terminal: Terminal;

  static async create(workDir: string, flags = ''): Promise<GeneratedApp> {
    const app = new GeneratedApp(workDir);
    const previous = join(workDir, 'previous');
    await moveInstalled(app.dir, previous);
    await rm(app.dir, { recursive: true, force: true });
    await mkdir(app.dir);
    await app.terminal.run(
      `npx --yes --prefer-offline --package ${GENERATOR} --call 'NODE_OPTIONS="$PRELOAD" backstage-create-app --path . --skip-install ${flags}'`,
      {
        BACKSTAGE_APP_NAME: 'portal',
        PRELOAD: `--require ${JSON.stringify(LOOPBACK_ONLY)}`,
      },
    );
    await moveInstalled(previous, app.dir);
    return app;
  }

  private constructor(workDir: string) {
    this.dir = join(workDir, 'app');
    this.terminal = new Terminal(this.dir, join(workDir, 'commands.log'));
  }

  read(path: string): Promise<string> {
    return readFile(join(this.dir, path), 'utf8');
  }

  async insertBefore(path: string, mark: string, code: string): Promise<void> {
    const text = await this.read(path);
    if (!text.includes(mark)) throw new Error(`${path} has no ${mark}`);
    await writeFile(
      join(this.dir, path),
      text.replace(mark, () => `${code}\n${mark}`),
    );
  }

  /** Adds a sample to `app-config.yaml` as a person would: lists grow, and the rest stays. */
  async addConfig(sample: string): Promise<void> {
    const config = parseDocument(await this.read('app-config.yaml'));
    const add = (path: string[], value: unknown): void => {
      if (Array.isArray(value) && isSeq(config.getIn(path))) {
        value.forEach(item => config.addIn(path, item));
      } else if (value?.constructor === Object) {
        Object.entries(value).forEach(([key, v]) => add([...path, key], v));
      } else {
        config.setIn(path, value);
      }
    };
    add([], parse(sample));
    await writeFile(join(this.dir, 'app-config.yaml'), String(config));
  }
}

async function moveInstalled(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const name of INSTALLED.filter(each => existsSync(join(from, each)))) {
    await rename(join(from, name), join(to, name));
  }
}
