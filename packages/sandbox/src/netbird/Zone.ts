import { randomBytes } from 'node:crypto';

export interface DnsRecord {
  id: string;
  name: string;
  type: string;
  content: string;
  ttl: number;
}

export type NewDnsRecord = Pick<DnsRecord, 'name' | 'content'> &
  Partial<Pick<DnsRecord, 'type' | 'ttl'>>;

export const INTERNAL_DOMAIN = 'int.kueber.eu';

/** One simulated NetBird DNS zone, which refuses what NetBird refuses. */
export class Zone {
  readonly zoneId = randomBytes(10).toString('hex');
  readonly #records = new Map<string, DnsRecord>();

  records(): DnsRecord[] {
    return [...this.#records.values()];
  }

  addRecord({ name, content, type = 'A', ttl = 300 }: NewDnsRecord): DnsRecord {
    if (!`.${name}`.endsWith(`.${INTERNAL_DOMAIN}`)) {
      throw new Error('record name does not belong to zone');
    }
    for (const other of this.records().filter(each => each.name === name)) {
      if (other.type === type && other.content === content) {
        throw new Error('identical record already exists');
      }
      if ([type, other.type].includes('CNAME')) {
        throw new Error('a CNAME record cannot share its name');
      }
    }
    const record = {
      id: randomBytes(10).toString('hex'),
      name,
      type,
      content,
      ttl,
    };
    this.#records.set(record.id, record);
    return record;
  }

  removeRecord(id: string): void {
    this.#records.delete(id);
  }
}
