import type {
  Bucket,
  BucketSchedule,
} from 'backstage-plugin-tofu-workspace-common';
import type { Column } from '../display/DataTable';
import { Indicator } from '../display/Indicator';
import { Rows } from '../display/layout';
import { BACKUP_LOOKS, GUARD_LOOKS } from '../display/looks';
import { Age, Code, Muted, Strong } from '../display/text';
import { EvidenceCell } from './EvidenceCell';

export const STORE_LABELS: Record<Bucket['store'], string> = {
  hetzner: 'Hetzner',
  backblaze: 'Backblaze',
  s3: 'S3',
};

function Schedule({ name, cron, lastBackup }: BucketSchedule): JSX.Element {
  return (
    <div>
      {name}
      <Muted>{cron ? <Code>{cron}</Code> : 'No backup job'}</Muted>
      {lastBackup ? (
        <Indicator look={BACKUP_LOOKS[lastBackup.result]}>
          {BACKUP_LOOKS[lastBackup.result].label}, <Age of={lastBackup.at} />
        </Indicator>
      ) : (
        <Muted>No backup seen</Muted>
      )}
    </div>
  );
}

export const bucketColumns: Column<Bucket>[] = [
  {
    title: 'Bucket',
    wide: true,
    render: ({ name, store, endpoint, scopedKey }) => (
      <>
        <Strong>{name}</Strong>
        <Muted>
          {[STORE_LABELS[store], endpoint].filter(Boolean).join(' · ')}
        </Muted>
        {scopedKey && <Muted>Scoped key: {scopedKey}</Muted>}
      </>
    ),
  },
  {
    title: 'Guard',
    render: ({ guard, empty }) => (
      <>
        <Indicator look={GUARD_LOOKS[guard]} />
        {empty !== undefined && <Muted>{empty ? 'Empty' : 'Holds data'}</Muted>}
      </>
    ),
  },
  {
    title: 'Last backup, as k8up reports',
    wide: true,
    render: ({ schedules }) => (
      <Rows gap={1}>
        {schedules.map(schedule => (
          <Schedule key={schedule.name} {...schedule} />
        ))}
        {schedules.length === 0 && <Muted>No Schedule seen</Muted>}
      </Rows>
    ),
  },
  {
    title: 'Evidence',
    wide: true,
    render: bucket => <EvidenceCell evidence={bucket} />,
  },
];
