import type {
  DecommissionPhase,
  ReadinessCheck,
} from 'backstage-plugin-tofu-workspace-common';
import type { App } from '../App';
import { backupsStopped } from './backupsStopped';
import { bucketEmpty } from './bucketEmpty';
import { bucketsExclusive } from './bucketsExclusive';
import { bucketsDeclared } from './bucketsDeclared';
import { unknown, type Check } from './Check';
import { dependenciesHeld } from './dependenciesHeld';
import { evidenceCurrent } from './evidenceCurrent';
import { fluxPrunes } from './fluxPrunes';
import { guardOffInComposite } from './guardOffInComposite';
import { guardOffInModule } from './guardOffInModule';
import { moduleDisposable } from './moduleDisposable';
import { moduleRead } from './moduleRead';
import { noForceDestroy } from './noForceDestroy';
import { ownersAgree } from './ownersAgree';
import { poolsUnused } from './poolsUnused';
import { resourceDisposable } from './resourceDisposable';
import { stateExclusive } from './stateExclusive';
import { workspaceDeletable } from './workspaceDeletable';
import { workspaceInSync } from './workspaceInSync';
import { workspacePresent } from './workspacePresent';

/** In the order in which a person works through them. */
export const CHECKS: Check[] = [
  workspacePresent,
  backupsStopped,
  guardOffInComposite,
  guardOffInModule,
  bucketEmpty,
  bucketsExclusive,
  bucketsDeclared,
  noForceDestroy,
  moduleRead,
  moduleDisposable,
  resourceDisposable,
  stateExclusive,
  workspaceInSync,
  workspaceDeletable,
  dependenciesHeld,
  fluxPrunes,
  poolsUnused,
  ownersAgree,
  evidenceCurrent,
];

export function runChecks(
  app: App,
  phase: DecommissionPhase,
): ReadinessCheck[] {
  const { coverage } = app;
  const standing =
    phase !== 'no-workspace' &&
    !app.deletingSince &&
    Boolean(app.composite ?? app.workspace);
  const applies = {
    always: true,
    workspace: standing,
    destroy: standing && !app.workspace?.orphans,
  };

  return CHECKS.filter(check => applies[check.when]).flatMap(check => {
    const gap = coverage.gapIn(...check.needs);
    return check.run(app).map(({ subject, title, ...outcome }) => ({
      // People type these ids into a list.
      id: subject
        ? `${check.code}:${subject.replace(/[\s,%]/g, encodeURIComponent)}`
        : check.code,
      title,
      asOf: coverage.freshness.asOf,
      ...(gap
        ? unknown(gap, 'Wait until it can be read, or ask the platform team.')
        : outcome),
    }));
  });
}
