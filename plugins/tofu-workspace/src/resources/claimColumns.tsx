import type { Claim } from 'backstage-plugin-tofu-workspace-common';
import type { Column } from '../display/DataTable';
import { Indicator } from '../display/Indicator';
import { SEVERITY_LOOKS, STATUS_LOOKS } from '../display/looks';
import { Muted, Strong } from '../display/text';
import { AppLink } from '../links/AppLink';

function Pool({ kind, name, found }: Claim['uses'][number]): JSX.Element {
  if (found) return <div title={kind}>{name}</div>;
  return found === false ? (
    <Indicator
      look={SEVERITY_LOOKS.error}
    >{`${kind} ${name} is missing`}</Indicator>
  ) : (
    <Indicator
      look={STATUS_LOOKS.unknown}
    >{`${kind} ${name} cannot be read`}</Indicator>
  );
}

function Consumer(consumer: Claim['consumers'][number]): JSX.Element {
  const { kind, name, cluster, namespace } = consumer;
  return (
    <div title={kind}>
      {name}
      {cluster && namespace && (
        <>
          {' in '}
          <AppLink app={{ cluster, namespace }} />
        </>
      )}
    </div>
  );
}

export const claimColumns: Column<Claim>[] = [
  {
    title: 'Name',
    wide: true,
    sort: 'name',
    render: ({ name, kind }) => (
      <>
        <Strong>{name}</Strong>
        <Muted>{kind}</Muted>
      </>
    ),
  },
  {
    title: 'Status',
    sort: 'severity',
    render: ({ status }) => <Indicator look={STATUS_LOOKS[status]} />,
  },
  {
    title: 'Uses',
    wide: true,
    render: ({ uses }) => uses.map((pool, at) => <Pool key={at} {...pool} />),
  },
  {
    title: 'Used by',
    wide: true,
    render: ({ consumers }) =>
      consumers.map((consumer, at) => <Consumer key={at} {...consumer} />),
  },
];
