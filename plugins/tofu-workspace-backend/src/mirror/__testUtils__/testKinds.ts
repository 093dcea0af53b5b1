import { type Kind, kinds } from 'sandbox';
import type { KindDefinition } from '../../facts/ClusterView';

/** Keeps `spec.value`, and is found under `spec.app` or else its namespace. */
export function define({ apiVersion, kind, plural }: Kind): KindDefinition {
  const [version, group = ''] = apiVersion.split('/').reverse();
  return {
    id: group ? `${plural}.${group}` : plural,
    kind,
    group,
    plural,
    versions: [version],
    project: ({ metadata, spec }: any) => ({
      name: metadata.name,
      namespace: metadata.namespace,
      app: spec?.app ?? metadata.namespace ?? metadata.name,
      // Throws on a number, against the contract.
      value: spec?.value?.trim(),
    }),
    keys: (fact: any) => [fact.app],
  };
}

export const NAMESPACES = define(kinds.namespace);
export const SCHEDULES = define(kinds.schedule);

export function object(kind: Kind, path: string, spec?: object): any {
  const [name, namespace] = path.split('/').reverse();
  const { apiVersion } = kind;
  return { apiVersion, kind: kind.kind, metadata: { name, namespace }, spec };
}

export const schedule = (path: string, value: unknown = 'one') =>
  object(kinds.schedule, path, { value });
