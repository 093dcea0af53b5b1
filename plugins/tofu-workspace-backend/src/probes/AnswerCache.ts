import type { LoggerService } from '@backstage/backend-plugin-api';
import { LRUCache } from 'lru-cache';
import type { ProbeResult } from '../facts/ProbeResults';
import { CheckQueue } from './CheckQueue';
import type { ProbeUrgency } from './Probes';
import { ProbeError, type Provider } from './Provider';
import type { ProbeSettings } from './settings';

interface Answer<Found> {
  result: ProbeResult<Found>;
  sentAt: number;
  /** Orders the questions, which the clock cannot do within a millisecond. */
  serial: number;
}

const MAX_ANSWERS = 50_000;
const RETRY_MS = 5 * 60_000;
const LOG_EVERY_MS = 60_000;

/** One provider's last answers, and the rules for when to ask again. */
export class AnswerCache<Found extends object> {
  // `max` would allocate every slot up front.
  private readonly answers = new LRUCache<string, Answer<Found>>({
    maxSize: MAX_ANSWERS,
    sizeCalculation: () => 1,
  });
  private readonly inFlight = new Map<string, Promise<void>>();
  private readonly requests = new Set<AbortController>();
  private readonly queue: CheckQueue;
  private serial = 0;
  private loggedAt = -Infinity;
  private stopped = false;

  constructor(
    private readonly provider: Provider<Found>,
    private readonly settings: ProbeSettings,
    private readonly logger: LoggerService,
  ) {
    this.queue = new CheckQueue(settings.checksPerSecond, key => {
      const check: Promise<void> = this.check(key).finally(() => {
        if (this.inFlight.get(key) === check) {
          this.inFlight.delete(key);
        }
      });
      this.inFlight.set(key, check);
      return check;
    });
  }

  read(key: string): ProbeResult<Found> {
    return this.answers.get(key)?.result ?? { state: 'pending' };
  }

  /** Undefined when there is nothing to wait for, which a sweep mostly finds. */
  renew(key: string, urgency: ProbeUrgency): Promise<boolean> | undefined {
    if (urgency === 'fresh') {
      return this.queue.add(key, urgency);
    }
    if (!this.isDue(key, urgency)) {
      return undefined;
    }
    // Every app of a zone waits for the same listing, so each has to be told.
    return (
      this.inFlight.get(key)?.then(() => !this.stopped) ??
      this.queue.add(key, urgency)
    );
  }

  /** Whether the key waits for its turn. */
  isQueued(key: string): boolean {
    return this.queue.has(key);
  }

  stop(): void {
    this.stopped = true;
    this.queue.stop();
    this.requests.forEach(request => request.abort());
    // Otherwise a `fresh` caller that was cut short would read an old answer.
    this.answers.clear();
    this.provider.close?.();
  }

  private isDue(key: string, urgency: ProbeUrgency): boolean {
    const answer = this.answers.get(key);
    if (!answer) {
      return true;
    }
    const { viewedMaxAgeSeconds, backgroundMaxAgeSeconds } = this.settings;
    const maxAgeMs = Math.min(
      backgroundMaxAgeSeconds * 1000,
      urgency === 'viewed' ? viewedMaxAgeSeconds * 1000 : Infinity,
      answer.result.state === 'found' ? Infinity : RETRY_MS,
    );
    // The absolute value covers a clock that was set back.
    return Math.abs(Date.now() - answer.sentAt) >= maxAgeMs;
  }

  private async check(key: string): Promise<void> {
    const serial = ++this.serial;
    const sentAt = Date.now();
    const result = await this.ask(key, new Date(sentAt).toISOString());
    // A slow answer must not replace the answer to a later question.
    if (!this.stopped && serial > (this.answers.peek(key)?.serial ?? 0)) {
      this.answers.set(key, { result, sentAt, serial });
    }
  }

  private async ask(key: string, at: string): Promise<ProbeResult<Found>> {
    const { timeoutSeconds } = this.settings;
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), timeoutSeconds * 1000);
    this.requests.add(request);
    try {
      const found = await this.provider.ask(key, request.signal);
      return found
        ? { state: 'found', at, ...found }
        : { state: 'missing', at };
    } catch (error) {
      const reason = request.signal.aborted
        ? `did not answer within ${timeoutSeconds} s`
        : reasonOf(error);
      const message = `${this.provider.title} ${reason}.`;
      this.log(key, message);
      return { state: 'failed', at, message };
    } finally {
      clearTimeout(timer);
      this.requests.delete(request);
    }
  }

  /** One wrong key fails thousands of checks, which need not fill the log. */
  private log(key: string, message: string): void {
    if (!this.stopped && Date.now() - this.loggedAt >= LOG_EVERY_MS) {
      this.loggedAt = Date.now();
      this.logger.warn(`A probe failed. ${message}`, {
        host: this.provider.host,
        target: key,
      });
    }
  }
}

function reasonOf(error: unknown): string {
  if (error instanceof ProbeError) {
    return error.message;
  }
  const { code, cause } = Object(error);
  const systemCode = String(code ?? cause?.code);
  return /^[A-Z_]{3,50}$/.test(systemCode)
    ? `could not be reached (${systemCode})`
    : 'could not be reached, or gave an answer that cannot be read';
}
