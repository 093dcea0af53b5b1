import type { ExternalResource } from 'backstage-plugin-tofu-workspace-common';
import { Field, Items } from '../display/layout';
import { Code, Muted } from '../display/text';

export const RESOURCE_LABELS: Record<ExternalResource['type'], string> = {
  bucket: 'Bucket',
  key: 'Key',
  'dns-record': 'DNS record',
  module: 'Module',
  state: 'State',
  other: '',
};

export function ResourceList(props: {
  label: string;
  resources: ExternalResource[];
  /** Whether the list names everything. */
  complete: boolean;
}): JSX.Element {
  const { label, resources, complete } = props;
  return (
    <Field label={label}>
      {resources.length > 0 && (
        <Items>
          {resources.map(({ type, name, note }, index) => (
            <div key={index}>
              {RESOURCE_LABELS[type]} <Code>{name}</Code>
              {note && <Muted>{note}</Muted>}
            </div>
          ))}
        </Items>
      )}
      {complete ? (
        resources.length === 0 && <Muted>Nothing.</Muted>
      ) : (
        <Muted>
          {resources.length > 0 ? 'There may be more.' : 'Unknown.'}
        </Muted>
      )}
    </Field>
  );
}
