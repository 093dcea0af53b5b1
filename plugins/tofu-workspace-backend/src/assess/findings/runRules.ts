import type { Finding } from 'backstage-plugin-tofu-workspace-common';
import type { App } from '../App';
import { backupEmpty } from './backupEmpty';
import { backupFailed } from './backupFailed';
import { backupNotScheduled } from './backupNotScheduled';
import { backupOverdue } from './backupOverdue';
import { bucketForceDestroy } from './bucketForceDestroy';
import { bucketHoldsState } from './bucketHoldsState';
import { bucketMissing } from './bucketMissing';
import { bucketShared } from './bucketShared';
import { bucketSuffixMalformed } from './bucketSuffixMalformed';
import { bucketUndeclared } from './bucketUndeclared';
import { compositeMissing } from './compositeMissing';
import { credentialsNotDelivered } from './credentialsNotDelivered';
import { destroysNothing } from './destroysNothing';
import { dnsRecordMissing } from './dnsRecordMissing';
import { dnsRecordWrong } from './dnsRecordWrong';
import { fluxFailing } from './fluxFailing';
import { fluxSuspended } from './fluxSuspended';
import { guardOff } from './guardOff';
import { guardedBucketRemoved } from './guardedBucketRemoved';
import { hostnameShared } from './hostnameShared';
import { moduleOnBranch } from './moduleOnBranch';
import { moduleUnpinned } from './moduleUnpinned';
import { moduleUnreadable } from './moduleUnreadable';
import { namespaceLabelMissing } from './namespaceLabelMissing';
import { namespaceStuck } from './namespaceStuck';
import { notComposed } from './notComposed';
import { objectUnreadable } from './objectUnreadable';
import { ownersConflict } from './ownersConflict';
import { poolMissing } from './poolMissing';
import { providerConfigMissing } from './providerConfigMissing';
import { reconcileOverdue } from './reconcileOverdue';
import { reconcilePaused } from './reconcilePaused';
import { routeNotAccepted } from './routeNotAccepted';
import { routePlaceholder } from './routePlaceholder';
import { routeWithoutHostname } from './routeWithoutHostname';
import { scheduleUnlabelled } from './scheduleUnlabelled';
import { scheduleWithoutBucket } from './scheduleWithoutBucket';
import { severalWorkspaces } from './severalWorkspaces';
import { stateLocal } from './stateLocal';
import { stateShared } from './stateShared';
import { stateUnencrypted } from './stateUnencrypted';
import { usageMissing } from './usageMissing';
import { workspaceMissing } from './workspaceMissing';
import type { Rule } from './Rule';

export const RULES: Rule[] = [
  objectUnreadable,
  ownersConflict,
  severalWorkspaces,
  workspaceMissing,
  compositeMissing,
  namespaceStuck,
  reconcilePaused,
  reconcileOverdue,
  destroysNothing,
  namespaceLabelMissing,
  providerConfigMissing,
  usageMissing,
  credentialsNotDelivered,
  scheduleUnlabelled,
  scheduleWithoutBucket,
  bucketUndeclared,
  guardedBucketRemoved,
  bucketSuffixMalformed,
  bucketShared,
  bucketHoldsState,
  bucketForceDestroy,
  bucketMissing,
  notComposed,
  guardOff,
  backupFailed,
  backupEmpty,
  backupOverdue,
  backupNotScheduled,
  routeWithoutHostname,
  routePlaceholder,
  routeNotAccepted,
  hostnameShared,
  dnsRecordMissing,
  dnsRecordWrong,
  fluxSuspended,
  fluxFailing,
  stateShared,
  stateLocal,
  stateUnencrypted,
  moduleUnreadable,
  moduleUnpinned,
  moduleOnBranch,
  poolMissing,
];

const RANK = { error: 0, warning: 1, info: 2 };

/** Worst first. */
export function runRules(app: App): Finding[] {
  const findings: Finding[] = [];
  for (const rule of RULES) {
    if (!rule.needs || app.coverage.knows(...rule.needs)) {
      for (const finding of rule.find(app)) {
        findings.push({ code: rule.code, ...finding });
      }
    }
  }
  return findings.sort((a, b) => RANK[a.severity] - RANK[b.severity]);
}
