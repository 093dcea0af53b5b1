import type {
  Claim,
  StateLocation,
} from 'backstage-plugin-tofu-workspace-common';
import type { OwnedBucket } from './resources/listBuckets';
import type { OwnedRecord } from './resources/listDnsRecords';
import type { Situation } from './Situation';

/** What every rule and check looks at: the facts, and what they add up to. */
export interface App extends Situation {
  buckets: OwnedBucket[];
  dnsRecords: OwnedRecord[];
  state?: StateLocation;
  /** The key under which a workspace on the same state would be found. Absent unless the location is whole. */
  stateKey?: string;
  claims: Claim[];
}
