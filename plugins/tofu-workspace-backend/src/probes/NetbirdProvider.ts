import { z } from 'zod';
import { parseEndpoint } from './endpointKey';
import { ProbeError, type Provider } from './Provider';
import type { NetbirdSettings } from './settings';

/** A zone's records, by {@link hostnameKey}. */
export interface Zone {
  records: Map<string, { type: string; content: string }[]>;
}

const listing = z.array(
  z.object({ name: z.string(), type: z.string(), content: z.string() }),
);

const HINTS: Record<number, string> = {
  401: "it does not accept the probe's token",
  403: "the probe's token may not read DNS zones",
  404: "it knows no such zone, or the probe's URL is wrong",
  429: 'it asks for fewer requests',
};

/** The same text for every spelling of one host name. */
export function hostnameKey(name: string): string {
  return name.toLowerCase().replace(/\.$/, '');
}

/** Lists a NetBird zone. An unknown zone is a failure: another account may hold it. */
export class NetbirdProvider implements Provider<Zone> {
  readonly title = 'NetBird';
  readonly host: string;
  private readonly zonesUrl: string;

  constructor(private readonly settings: NetbirdSettings) {
    const url = parseEndpoint(settings.url)!;
    this.host = url.host;
    const base = url.pathname.replace(/(\/api)?\/*$/, '');
    this.zonesUrl = `${url.origin}${base}/api/dns/zones`;
  }

  async ask(zoneId: string, signal: AbortSignal): Promise<Zone> {
    if (!/^[\w-]{1,128}$/.test(zoneId)) {
      throw new ProbeError('was not asked, as this is not a valid zone id');
    }
    const response = await fetch(`${this.zonesUrl}/${zoneId}/records`, {
      headers: {
        accept: 'application/json',
        authorization: `Token ${this.settings.token}`,
      },
      redirect: 'manual',
      signal,
    });
    if (response.status !== 200) {
      await response.body?.cancel();
      const hint = HINTS[response.status];
      throw new ProbeError(
        `answered ${response.status}${hint ? `: ${hint}` : ' instead of a listing'}`,
      );
    }
    const parsed = listing.safeParse(await response.json().catch(() => {}));
    if (!parsed.success) {
      throw new ProbeError('did not answer with a list of records');
    }
    const records: Zone['records'] = new Map();
    for (const { name, type, content } of parsed.data) {
      const key = hostnameKey(name);
      records.set(key, (records.get(key) ?? []).concat({ type, content }));
    }
    return { records };
  }
}
