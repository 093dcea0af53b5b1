import type { ModuleCall } from 'backstage-plugin-tofu-workspace-common';
import type { Column } from '../display/DataTable';
import { Code, Muted, Strong } from '../display/text';

export const moduleColumns: Column<ModuleCall>[] = [
  {
    title: 'Module',
    wide: true,
    sort: 'name',
    render: ({ name, source }) => (
      <>
        <Strong>{name}</Strong>
        <Muted>{source ?? 'Source unknown'}</Muted>
      </>
    ),
  },
  {
    title: 'Version',
    wide: true,
    render: ({ version }) =>
      version ? <Code>{version}</Code> : <Muted>None seen</Muted>,
  },
];
