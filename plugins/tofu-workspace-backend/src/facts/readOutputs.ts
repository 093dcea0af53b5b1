import { isIP } from 'node:net';
import type { Output } from 'backstage-plugin-tofu-workspace-common';
import { z } from 'zod';

/** A DNS record that an output lists. */
export interface OutputRecord {
  output: string;
  name: string;
  type?: string;
  targets: string[];
}

const MAX_VALUE_LENGTH = 500;
const ADDRESS_TYPES: Record<number, string> = { 4: 'A', 6: 'AAAA' };

const recordsByKey = z.record(
  z.object({
    name: z.string().min(1),
    type: z.string().nullish(),
    values: z.array(z.string()),
  }),
);

function textOf(value: unknown): string {
  const text = (
    typeof value === 'string' ? value : JSON.stringify(value)
  ).replace(/(:\/\/)[^/\s]*@/g, '$1[hidden]@');
  return text.length > MAX_VALUE_LENGTH
    ? `${text.slice(0, MAX_VALUE_LENGTH)}…`
    : text;
}

function recordsOf(output: string, value: unknown): OutputRecord[] {
  const records =
    typeof value === 'object' ? recordsByKey.safeParse(value).data : undefined;
  return Object.values(records ?? {}).flatMap(({ name, type, values }) => {
    const recordType =
      type?.toUpperCase() ?? ADDRESS_TYPES[isIP(values[0] ?? '')];
    // A map of names and values is a common shape, so it takes a DNS type to make a record.
    return /^(A|AAAA|CAA|CNAME|HTTPS|MX|NS|PTR|SRV|SSHFP|SVCB|TLSA|TXT)$/.test(
      recordType,
    )
      ? [{ output, name, type: recordType, targets: values }]
      : [];
  });
}

/** Reads `status.atProvider.outputs`, from which the provider leaves out the sensitive ones. */
export function readOutputs(outputs: Record<string, unknown>): {
  outputs: Output[];
  outputRecords: OutputRecord[];
} {
  const entries = Object.entries(outputs);
  return {
    outputs: entries.map(([name, value]) => ({ name, value: textOf(value) })),
    outputRecords: entries.flatMap(([name, value]) => recordsOf(name, value)),
  };
}
