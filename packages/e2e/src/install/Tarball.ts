import { globSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { run } from 'sandbox';

const IMPORT =
  /(?:^(?:import|export) (?:[^'"\n]* from )?|\b(?:import|require|require\.resolve)\(\s*)['"]((?:@[\w.-]+\/)?\w[\w.:-]*)[^'"]*['"]/gm;

/** A packed package, unpacked. */
export class Tarball {
  static async unpack(file: string, dir: string): Promise<Tarball> {
    await run('tar', ['-xzf', file, '--strip-components=1', '-C', dir]);
    return new Tarball(dir);
  }

  private constructor(private readonly dir: string) {}

  get manifest(): Record<string, any> {
    return JSON.parse(this.#read('package.json'));
  }

  files(pattern = '**/*.*'): string[] {
    return globSync(pattern, { cwd: this.dir });
  }

  /** The packages that its code and its types import. */
  importedPackages(): string[] {
    const names = this.files('**/*.{js,d.ts}').flatMap(file =>
      [...this.#read(file).matchAll(IMPORT)].map(match => match[1]),
    );
    return [...new Set(names)].filter(name => !isBuiltin(name)).sort();
  }

  #read(path: string): string {
    return readFileSync(join(this.dir, path), 'utf8');
  }
}
