import type { DnsRecord } from 'backstage-plugin-tofu-workspace-common';
import type { Column } from '../display/DataTable';
import { Muted, Strong } from '../display/text';
import { EvidenceCell } from './EvidenceCell';

export function targetOf({ type, targets }: DnsRecord): string {
  return `${type ?? ''} ${targets.join(', ') || 'target unknown'}`.trim();
}

export const recordColumns: Column<DnsRecord>[] = [
  {
    title: 'Record',
    wide: true,
    render: ({ name, zoneId }) => (
      <>
        <Strong>{name}</Strong>
        {zoneId && <Muted>Zone {zoneId}</Muted>}
      </>
    ),
  },
  { title: 'Type and target', wide: true, render: targetOf },
  {
    title: 'Comes from',
    wide: true,
    render: ({ routes, output }) => (
      <>
        {routes.map(route => (
          <div key={route}>HTTPRoute {route}</div>
        ))}
        {output && <div>Output {output}</div>}
        {routes.length === 0 && !output && <Muted>No route seen</Muted>}
      </>
    ),
  },
  {
    title: 'Evidence',
    wide: true,
    render: record => <EvidenceCell evidence={record} />,
  },
];
