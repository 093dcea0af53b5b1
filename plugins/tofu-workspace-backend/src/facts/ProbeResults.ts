import type { Bucket } from 'backstage-plugin-tofu-workspace-common';

/** The endpoint selects a configured store; it is never contacted itself. */
export interface BucketTarget {
  name: string;
  endpoint?: string;
  /** Keeps a bucket without an endpoint from being looked for at another vendor. */
  store?: Bucket['store'];
}

export interface DnsTarget {
  name: string;
  zoneId?: string;
}

/** What a provider's API last said. `at` is when the question was sent. */
export type ProbeResult<Found> =
  /** No configured probe covers the target, so the portal cannot look by design. */
  | { state: 'unconfigured' }
  | { state: 'pending' }
  | { state: 'failed'; at: string; message: string }
  | { state: 'missing'; at: string }
  | ({ state: 'found'; at: string } & Found);

/** `empty` counts versions, delete markers and unfinished uploads. */
export type BucketProbeResult = ProbeResult<{ empty: boolean }>;

export type DnsProbeResult = ProbeResult<{
  records: { type: string; content: string }[];
}>;

/** The last answers, however old. Reading them sends no request. */
export interface ProbeResults {
  bucket(target: BucketTarget): BucketProbeResult;
  dnsRecord(target: DnsTarget): DnsProbeResult;
}
