import type { ObjectRef } from '../../kubernetes/objects';

/** How a Kustomization's status names an object that it has applied. */
export interface InventoryEntry {
  id: string;
  v: string;
}

export function toEntry({
  apiVersion,
  kind,
  metadata,
}: ObjectRef): InventoryEntry {
  const [v, group = ''] = apiVersion.split('/').reverse();
  return {
    id: [metadata.namespace ?? '', metadata.name, group, kind].join('_'),
    v,
  };
}

export function fromEntry({ id, v }: InventoryEntry): ObjectRef {
  const [namespace, name, group, kind] = id.split('_');
  return {
    apiVersion: group ? `${group}/${v}` : v,
    kind,
    metadata: { name, namespace: namespace || undefined },
  };
}
