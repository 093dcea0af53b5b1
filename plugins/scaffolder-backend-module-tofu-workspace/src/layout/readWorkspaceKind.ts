import type { Config } from '@backstage/config';

/** The object that apps hold in Git. */
export interface WorkspaceKind {
  apiVersion: string;
  kind: string;
  /** The path of its `retainBuckets` field. */
  guardField: string[];
}

/** From the keys by which the backend finds the same object in the cluster. */
export function readWorkspaceKind(config: Config): WorkspaceKind {
  const workspace = config.getOptionalConfig('tofuWorkspace.workspace');
  const read = (key: string): string | undefined =>
    workspace?.getOptionalString(key);
  const [version] = workspace?.getOptionalStringArray('versions') ?? [];
  const field = read('fields.retainBuckets') ?? 'spec.retainBuckets';
  return {
    apiVersion: `${read('group') ?? 'platform.kueber.eu'}/${version ?? 'v1alpha1'}`,
    kind: read('claim.kind') ?? read('kind') ?? 'TofuWorkspace',
    guardField: field.split('.'),
  };
}
