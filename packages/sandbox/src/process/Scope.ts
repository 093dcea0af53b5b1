import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Stoppable {
  stop(): Promise<void>;
}

/** Collects what has been started, to stop it in reverse order. */
export class Scope implements Stoppable {
  readonly #parts: Stoppable[] = [];

  /** Runs a start-up, and stops what it had started if it fails half way. */
  static async open<T>(start: (scope: Scope) => Promise<T>): Promise<T> {
    const scope = new Scope();
    try {
      return await start(scope);
    } catch (error) {
      await scope.stop();
      throw error;
    }
  }

  add<T extends Stoppable>(part: T): T {
    this.#parts.push(part);
    return part;
  }

  /** Waits for all, so that none is still starting when another's failure closes the scope. */
  async addAll<T extends Stoppable[]>(
    ...starts: { [K in keyof T]: Promise<T[K]> }
  ): Promise<T> {
    for (const result of await Promise.allSettled(starts)) {
      if (result.status === 'fulfilled') this.add(result.value);
    }
    return Promise.all(starts) as Promise<T>;
  }

  async tempDir(name: string): Promise<string> {
    const dir = await mkdtemp(join(tmpdir(), `tofu-sandbox-${name}-`));
    this.add({
      stop: () => rm(dir, { recursive: true, force: true, maxRetries: 5 }),
    });
    return dir;
  }

  readonly stop = async (): Promise<void> => {
    while (this.#parts.length > 0) await this.#parts.pop()?.stop();
  };
}
