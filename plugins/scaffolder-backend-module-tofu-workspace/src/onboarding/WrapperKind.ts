import type { Manifest } from '../kustomize/accumulate';
import type { WrapperNames } from '../layout/settings';
import { stringAt, valueAt } from '../yaml/values';

/** A shared component that an app pulls in through a wrapper with a Secret of its own. */
export interface WrapperKind {
  id: 'workspace' | 'backups';
  defaults: WrapperNames;
  /** What the component renders, as a patch would select it. */
  target: { kind: string; labelSelector?: string };
  provides(object: Manifest): boolean;
}

export const WORKSPACE: WrapperKind = {
  id: 'workspace',
  defaults: {
    component: 'k8s/components/workspace/{environment}',
    folder: 'workspace',
    secretFile: 'secret-workspace.yaml',
    secretName: 'tofu-encryption',
    secretKey: 'passphrase',
  },
  target: { kind: 'TofuWorkspace' },
  provides: ({ kind }) => kind === 'TofuWorkspace',
};

export const BACKUPS: WrapperKind = {
  id: 'backups',
  defaults: {
    component: 'k8s/components/backups/{environment}',
    folder: 'backups',
    secretFile: 'secret-restic.yaml',
    secretName: 'restic-password',
    secretKey: 'password',
  },
  target: { kind: 'Schedule', labelSelector: 'crossplane-workspace=true' },
  provides: ({ kind, value }) =>
    kind === 'Schedule' &&
    String(valueAt(value, 'metadata', 'labels', 'crossplane-workspace')) ===
      'true',
};

export function bucketOf({ kind, value }: Manifest): string | undefined {
  return kind === 'Schedule'
    ? stringAt(value, 'spec', 'backend', 's3', 'bucket')
    : undefined;
}
