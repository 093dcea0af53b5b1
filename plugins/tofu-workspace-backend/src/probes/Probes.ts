import type {
  BucketTarget,
  DnsTarget,
  ProbeResults,
} from '../facts/ProbeResults';

/** What to ask about. */
export interface ProbeTargets {
  buckets: BucketTarget[];
  dnsRecords: DnsTarget[];
}

/**
 * `background` renews old answers at leisure, `viewed` renews them sooner and
 * goes first, and `fresh` accepts only an answer to a question sent after the call.
 */
export type ProbeUrgency = 'background' | 'viewed' | 'fresh';

/** Read-only, cached and rate-limited questions to the configured providers. */
export interface Probes extends ProbeResults {
  /** Resolves to whether any answer was renewed. Never rejects: a failure is a result. */
  renew(targets: ProbeTargets, urgency: ProbeUrgency): Promise<boolean>;
  stop(): void;
}
