import type { KubeObject } from '../kubernetes/objects';

export function secretOf(
  metadata: KubeObject['metadata'],
  values: Record<string, string>,
): KubeObject {
  const data = Object.entries(values).map(([key, value]) => [key, btoa(value)]);
  return {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata,
    data: Object.fromEntries(data),
  };
}
