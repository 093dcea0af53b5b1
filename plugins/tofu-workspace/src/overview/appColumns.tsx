import { Link } from '@backstage/core-components';
import { useRouteRef } from '@backstage/core-plugin-api';
import { useAppSearchParams } from '@backstage/frontend-plugin-api';
import { EntityRefLinks } from '@backstage/plugin-catalog-react';
import type {
  AppRow,
  RowApp,
  Severity,
} from 'backstage-plugin-tofu-workspace-common';
import type { Column } from '../display/DataTable';
import { Indicator } from '../display/Indicator';
import {
  PHASE_LOOKS,
  SEVERITY_LOOKS,
  STATUS_LOOKS,
  VERDICT_LOOKS,
} from '../display/looks';
import { Muted } from '../display/text';
import { pathToApp } from '../links/appParam';
import { rootRouteRef } from '../routes';

function AppName({ row }: { row: RowApp }): JSX.Element {
  const root = useRouteRef(rootRouteRef)();
  const [params] = useAppSearchParams();
  if (!row.namespace) return <Muted>Cluster-wide</Muted>;
  // An entity can name a namespace that is in no cluster.
  if (!row.cluster) return <>{row.namespace}</>;
  return <Link to={pathToApp(root, row, params)}>{row.namespace}</Link>;
}

function Owners({ row }: { row: RowApp }): JSX.Element {
  const owners = [...new Set(row.entities.flatMap(entity => entity.owners))];
  return owners.length > 0 ? (
    <EntityRefLinks entityRefs={owners} defaultKind="group" hideIcons />
  ) : (
    <Muted>{row.entities.length > 0 ? 'No owner' : 'No entity'}</Muted>
  );
}

function findingCounts({ findings }: AppRow): JSX.Element[] {
  return (Object.keys(SEVERITY_LOOKS) as Severity[]).flatMap(severity => {
    const count = findings.filter(it => it.severity === severity).length;
    const look = SEVERITY_LOOKS[severity];
    const label = `${count} ${look.label.toLowerCase()}${count === 1 ? '' : 's'}`;
    return count > 0
      ? [<Indicator key={severity} look={{ ...look, label }} />]
      : [];
  });
}

/** Whose a row is. Every view has these. */
export const ownerColumns: Column<RowApp>[] = [
  {
    title: 'App',
    sort: 'app',
    wide: true,
    render: row => <AppName row={row} />,
  },
  {
    title: 'Cluster',
    sort: 'cluster',
    render: row => row.cluster || <Muted>None</Muted>,
  },
  { title: 'Owner', sort: 'owner', render: row => <Owners row={row} /> },
];

export const statusColumn: Column<RowApp> = {
  title: 'App status',
  sort: 'severity',
  render: row => <Indicator look={STATUS_LOOKS[row.status]} />,
};

const [nameColumn, ...placeColumns] = ownerColumns;

/** The status comes second, so that a narrow window shows it without scrolling. */
export const appColumns: Column<AppRow>[] = [
  nameColumn,
  {
    title: 'Status',
    sort: 'severity',
    wide: true,
    render: ({ status, statusReason }) => (
      <>
        <Indicator look={STATUS_LOOKS[status]} />
        {status !== 'ready' && status !== 'absent' && (
          <Muted>{statusReason}</Muted>
        )}
      </>
    ),
  },
  ...placeColumns,
  { title: 'Findings', render: findingCounts },
  {
    title: 'Buckets',
    render: row => row.bucketCount ?? <Muted>Unknown</Muted>,
  },
  {
    title: 'Records',
    render: row => row.dnsRecordCount ?? <Muted>Unknown</Muted>,
  },
  {
    title: 'Retirement',
    render: ({ phase, verdict }) =>
      phase !== 'no-workspace' && (
        <>
          {PHASE_LOOKS[phase].label}
          {phase === 'prepared' && <Indicator look={VERDICT_LOOKS[verdict]} />}
        </>
      ),
  },
];
