import type { Manifest } from '../kustomize/accumulate';
import type { LayoutSettings, WrapperNames } from '../layout/settings';
import { stringAt, valueAt } from '../yaml/values';

/** A shared component that an app pulls in through a wrapper with a Secret of its own. */
export interface WrapperKind {
  id: 'workspace' | 'backups';
  defaults: WrapperNames;
  /** What the component renders, as a patch would select it. */
  target: { kind: string; labelSelector?: string };
  provides(object: Manifest): boolean;
}

export function workspaceWrapper({
  workspaceKind,
}: LayoutSettings): WrapperKind {
  return {
    id: 'workspace',
    defaults: {
      component: 'k8s/components/workspace/{environment}',
      folder: 'workspace',
      secretFile: 'secret-workspace.yaml',
      secretName: 'tofu-encryption',
      secretKey: 'passphrase',
    },
    target: { kind: workspaceKind },
    provides: ({ kind }) => kind === workspaceKind,
  };
}

export function backupsWrapper({ scheduleLabel }: LayoutSettings): WrapperKind {
  const [key, expected] = scheduleLabel.split('=');
  return {
    id: 'backups',
    defaults: {
      component: 'k8s/components/backups/{environment}',
      folder: 'backups',
      secretFile: 'secret-restic.yaml',
      secretName: 'restic-password',
      secretKey: 'password',
    },
    target: { kind: 'Schedule', labelSelector: scheduleLabel },
    provides: ({ kind, value }) =>
      kind === 'Schedule' &&
      String(valueAt(value, 'metadata', 'labels', key)) === expected,
  };
}

export function bucketOf({ kind, value }: Manifest): string | undefined {
  return kind === 'Schedule'
    ? stringAt(value, 'spec', 'backend', 's3', 'bucket')
    : undefined;
}
