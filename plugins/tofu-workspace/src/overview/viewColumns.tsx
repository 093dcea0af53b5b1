import { EntityRefLinks } from '@backstage/plugin-catalog-react';
import {
  NAMESPACE_ANNOTATION,
  type CoverageGap,
  type Leftover,
  type OverviewRows,
  type OverviewView,
} from 'backstage-plugin-tofu-workspace-common';
import { RESOURCE_LABELS } from '../decommission/ResourceList';
import { ActionButton } from '../display/ActionButton';
import type { Column } from '../display/DataTable';
import { Indicator } from '../display/Indicator';
import { GUARD_LOOKS, SEVERITY_LOOKS } from '../display/looks';
import { Age, Code, Muted, Strong } from '../display/text';
import { STORE_LABELS } from '../resources/bucketColumns';
import { claimColumns } from '../resources/claimColumns';
import { evidenceLabel } from '../resources/EvidenceCell';
import { moduleColumns } from '../resources/moduleColumns';
import { targetOf } from '../resources/recordColumns';
import { appColumns, ownerColumns, statusColumn } from './appColumns';

const GAPS: Record<CoverageGap, [problem: string, fix: string]> = {
  'no-workspace': [
    'Schedules or internal routes, but no workspace',
    'Nothing makes its buckets or records. Open the app to add a workspace.',
  ],
  'no-entity': [
    'A workspace with no catalog entity',
    `Nobody is told when it fails. Name it in an entity's ${NAMESPACE_ANNOTATION} annotation.`,
  ],
  'no-namespace': [
    'An entity whose namespace does not exist',
    "Correct the entity's annotation, or remove the entity.",
  ],
};

/** The column that names a row's subject. */
function subject<Row>(
  title: string,
  lines: (row: Row) => [name: string, note: string],
): Column<Row> {
  return {
    title,
    sort: 'name',
    wide: true,
    render: row => {
      const [name, note] = lines(row);
      return (
        <>
          <Strong>{name}</Strong>
          <Muted>{note}</Muted>
        </>
      );
    },
  };
}

function within<Row, Part>(
  columns: Column<Part>[],
  partOf: (row: Row) => Part,
): Column<Row>[] {
  return columns.map(it => ({ ...it, render: row => it.render(partOf(row)) }));
}

export function viewColumns(onDismiss: (leftover: Leftover) => void): {
  [View in OverviewView]: Column<OverviewRows[View]>[];
} {
  return {
    apps: appColumns,
    buckets: [
      subject('Bucket', ({ bucket }) => [
        bucket.name,
        STORE_LABELS[bucket.store],
      ]),
      {
        title: 'Guard',
        render: row => <Indicator look={GUARD_LOOKS[row.bucket.guard]} />,
      },
      { title: 'Evidence', render: row => evidenceLabel(row.bucket) },
      ...ownerColumns,
      statusColumn,
    ],
    'dns-records': [
      subject('Record', ({ record }) => [record.name, targetOf(record)]),
      { title: 'Evidence', render: row => evidenceLabel(row.record) },
      ...ownerColumns,
      statusColumn,
    ],
    findings: [
      {
        title: 'Severity',
        sort: 'severity',
        render: row => (
          <Indicator look={SEVERITY_LOOKS[row.finding.severity]} />
        ),
      },
      subject('Finding', ({ finding }) => [finding.title, finding.fix]),
      { title: 'Code', render: row => <Code>{row.finding.code}</Code> },
      ...ownerColumns,
    ],
    coverage: [
      subject('Gap', row => GAPS[row.gap]),
      {
        title: 'Entity',
        render: row => (
          <EntityRefLinks
            entityRefs={row.entities.map(it => it.ref)}
            hideIcons
          />
        ),
      },
      ...ownerColumns,
    ],
    leftovers: [
      subject('Leftover', ({ leftover }) => [
        leftover.name,
        RESOURCE_LABELS[leftover.type],
      ]),
      { title: 'Left behind', render: row => <Age of={row.leftover.since} /> },
      {
        title: 'Last confirmed',
        render: ({ leftover: { confirmedAt } }) =>
          confirmedAt ? (
            <Age of={confirmedAt} />
          ) : (
            <Muted>Never; it may exist</Muted>
          ),
      },
      ...ownerColumns,
      {
        title: 'Action',
        render: ({ leftover }) => (
          <ActionButton
            aria-label={`Dismiss ${leftover.name}`}
            onClick={() => onDismiss(leftover)}
          >
            Dismiss
          </ActionButton>
        ),
      },
    ],
    modules: [
      ...within(moduleColumns, (row: OverviewRows['modules']) => row.module),
      ...ownerColumns,
      statusColumn,
    ],
    pools: [
      ...within(claimColumns, (row: OverviewRows['pools']) => row.claim),
      ...ownerColumns,
    ],
  };
}
