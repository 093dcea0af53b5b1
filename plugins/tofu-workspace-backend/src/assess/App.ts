import type {
  AppRef,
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
  /** Whether enough of the state's location is known to compare it with others. */
  stateLocated: boolean;
  stateSharedWith: AppRef[];
  claims: Claim[];
}
