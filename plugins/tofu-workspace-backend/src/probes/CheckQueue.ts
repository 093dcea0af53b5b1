import type { ProbeUrgency } from './Probes';

interface Waiting {
  urgency: ProbeUrgency;
  done: Promise<boolean>;
  finish(ran: boolean): void;
}

const URGENCIES = ['fresh', 'viewed', 'background'] as const;

// An urgency starts nothing while this many checks run, so that slow checks
// never take the places of more urgent ones.
const MAX_RUNNING = { fresh: 8, viewed: 6, background: 2 };
const MAX_WAITING = { fresh: Infinity, viewed: 1_000, background: 20_000 };

/** Starts one provider's checks at a limited rate, the most urgent first. */
export class CheckQueue {
  private readonly lanes: Record<ProbeUrgency, Map<string, Waiting>> = {
    fresh: new Map(),
    viewed: new Map(),
    background: new Map(),
  };
  /** Tokens that background work leaves alone, so that a viewer need not wait for one. */
  private readonly reserve: number;
  private tokens: number;
  private filledAt = performance.now();
  private running = 0;
  private timer?: NodeJS.Timeout;
  private stopped = false;

  /** `check` must not reject. */
  constructor(
    private readonly perSecond: number,
    private readonly check: (key: string) => Promise<void>,
  ) {
    this.reserve = Math.ceil(perSecond);
    this.tokens = 2 * this.reserve;
  }

  /** Whether a check of the key has yet to start. */
  has(key: string): boolean {
    return this.find(key) !== undefined;
  }

  /**
   * Resolves to true once a check that started after this call has ended, and
   * to false when the queue is full or stopped.
   */
  add(key: string, urgency: ProbeUrgency): Promise<boolean> {
    const queued = this.find(key);
    if (
      queued &&
      URGENCIES.indexOf(queued.urgency) <= URGENCIES.indexOf(urgency)
    ) {
      return queued.done;
    }
    if (this.stopped || this.lanes[urgency].size >= MAX_WAITING[urgency]) {
      return Promise.resolve(false);
    }
    const waiting = queued ?? createWaiting(urgency);
    this.lanes[waiting.urgency].delete(key);
    waiting.urgency = urgency;
    this.lanes[urgency].set(key, waiting);
    if (urgency !== 'background' || !this.timer) {
      this.startDue();
    }
    return waiting.done;
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
    for (const lane of Object.values(this.lanes)) {
      lane.forEach(waiting => waiting.finish(false));
      lane.clear();
    }
  }

  private find(key: string): Waiting | undefined {
    const { fresh, viewed, background } = this.lanes;
    return fresh.get(key) ?? viewed.get(key) ?? background.get(key);
  }

  private startDue(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const now = performance.now();
    const earned = ((now - this.filledAt) / 1000) * this.perSecond;
    this.tokens = Math.min(2 * this.reserve, this.tokens + earned);
    this.filledAt = now;

    for (const urgency of URGENCIES) {
      const needed = urgency === 'background' ? 1 + this.reserve : 1;
      for (const [key, waiting] of this.lanes[urgency]) {
        if (this.running >= MAX_RUNNING[urgency]) {
          return;
        }
        if (this.tokens < needed) {
          const waitMs = ((needed - this.tokens) / this.perSecond) * 1000;
          this.timer = setTimeout(() => this.startDue(), Math.ceil(waitMs));
          return;
        }
        this.lanes[urgency].delete(key);
        this.tokens -= 1;
        this.running += 1;
        this.check(key).finally(() => {
          this.running -= 1;
          waiting.finish(!this.stopped);
          this.startDue();
        });
      }
    }
  }
}

function createWaiting(urgency: ProbeUrgency): Waiting {
  let finish!: Waiting['finish'];
  const done = new Promise<boolean>(resolve => {
    finish = resolve;
  });
  return { urgency, done, finish };
}
