import type { LoggerService } from '@backstage/backend-plugin-api';
import type { Config } from '@backstage/config';
import type { BucketTarget, DnsTarget } from '../facts/ProbeResults';
import { AnswerCache } from './AnswerCache';
import { endpointKey } from './endpointKey';
import { hostnameKey, NetbirdProvider } from './NetbirdProvider';
import type { Probes } from './Probes';
import { S3Provider } from './S3Provider';
import { readProbeSettings } from './settings';

const anyRenewed = (results: unknown[]): boolean => results.includes(true);

/**
 * Probes for the stores and the NetBird account under `tofuWorkspace.probes`.
 * @throws `InputError` when that config is invalid.
 */
export function createProbes(options: {
  config: Config;
  logger: LoggerService;
}): Probes {
  const { config, logger } = options;
  const settings = readProbeSettings(config);
  const stores = settings.s3.map(store => ({
    names: [store.endpoint, ...store.aliases].map(endpointKey),
    isDefault: store.default,
    answers: new AnswerCache(new S3Provider(store), settings, logger),
  }));
  const zones =
    settings.netbird &&
    new AnswerCache(new NetbirdProvider(settings.netbird), settings, logger);

  const fallback = stores.find(store => store.isDefault);

  function storeOf(
    target: BucketTarget,
  ): AnswerCache<{ empty: boolean }> | undefined {
    if (stores.length > 0 && target.endpoint?.trim()) {
      const key = endpointKey(target.endpoint);
      return stores.find(store => store.names.includes(key))?.answers;
    }
    // Another vendor's store would call the bucket missing, and be believed.
    const fits = (name: string): boolean =>
      name.endsWith('.backblazeb2.com')
        ? target.store !== 'hetzner'
        : target.store !== 'backblaze';
    return fallback?.names.some(fits) ? fallback.answers : undefined;
  }

  function zoneOf(target: DnsTarget): string | undefined {
    return target.zoneId || settings.netbird?.zoneId;
  }

  return {
    bucket(target) {
      return storeOf(target)?.read(target.name) ?? { state: 'unconfigured' };
    },

    dnsRecord(target) {
      const zoneId = zoneOf(target);
      if (!zones || !zoneId) {
        return { state: 'unconfigured' };
      }
      const zone = zones.read(zoneId);
      if (zone.state !== 'found') {
        return zone;
      }
      const records = zone.records.get(hostnameKey(target.name));
      return records
        ? { state: 'found', at: zone.at, records }
        : { state: 'missing', at: zone.at };
    },

    renew({ buckets, dnsRecords }, urgency) {
      const renewals: (Promise<boolean> | undefined)[] = [];
      for (const bucket of buckets) {
        const store = storeOf(bucket);
        // The sweep that queued it is told. Later ones would only pile up.
        if (urgency !== 'background' || !store?.isQueued(bucket.name)) {
          renewals.push(store?.renew(bucket.name, urgency));
        }
      }
      for (const zoneId of new Set(dnsRecords.map(zoneOf))) {
        renewals.push(zoneId ? zones?.renew(zoneId, urgency) : undefined);
      }
      // Not awaited, which would keep each app's targets alive while it waits.
      return renewals.some(Boolean)
        ? Promise.all(renewals).then(anyRenewed)
        : Promise.resolve(false);
    },

    stop() {
      stores.forEach(store => store.answers.stop());
      zones?.stop();
    },
  };
}
