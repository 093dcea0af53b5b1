import { CustomErrorBase } from '@backstage/errors';

/** An API that answers one question about a key, such as a bucket's name. */
export interface Provider<Found> {
  /** Starts a sentence that a viewer reads, so it names no address. */
  title: string;
  /** For the log. */
  host: string;
  /** Undefined only when the provider itself says that there is no such thing. */
  ask(key: string, signal: AbortSignal): Promise<Found | undefined>;
  close?(): void;
}

/**
 * A failure in our own words, which continue the provider's title. The text of
 * any other error is never shown or logged: providers and libraries quote keys.
 */
export class ProbeError extends CustomErrorBase {
  name = 'ProbeError' as const;
}
