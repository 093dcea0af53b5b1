import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 10;

/**
 * Lets the event loop turn between slices of work. The mirror's kinds and clusters
 * share one, since slices of their own would add up within a single turn.
 */
export class Pacer {
  private slice?: { endsAt: number; over: Promise<void> };

  async run<T>(work: () => T): Promise<T> {
    while (this.slice && performance.now() > this.slice.endsAt) {
      await this.slice.over;
    }
    this.slice ??= {
      endsAt: performance.now() + SLICE_MS,
      over: setImmediate().then(() => {
        this.slice = undefined;
      }),
    };
    return work();
  }
}
