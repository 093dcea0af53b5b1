import type { AppReport } from 'backstage-plugin-tofu-workspace-common';
import type { ReconciledFact } from '../facts/readReconciled';
import { failureKindOf } from '../failures/failureKinds';
import type { App } from './App';
import type { Diagnosis } from './deletion/diagnose';
import { isOlderThan } from './Situation';
import { nameOf } from './wording';

type Status = Pick<AppReport, 'status' | 'statusReason'>;

function status(value: Status['status'], statusReason: string): Status {
  return { status: value, statusReason };
}

/** The Workspaces first: a composite's conditions only sum up what lies under it. */
export function reconciledOf(app: App): ReconciledFact[] {
  return [...app.workspaces, ...app.composites];
}

/** What the app waits for, and since when. */
export function awaitedOf(
  app: App,
): { reason: string; since?: string } | undefined {
  const { composite, composites, workspace } = app;
  const facts = reconciledOf(app);
  if (composite && !workspace) {
    const [name] = composites.flatMap(each => each.workspaces);
    const awaited = name
      ? `Workspace "${name}"`
      : `a Workspace for ${nameOf(composite)}`;
    return {
      reason: `Waiting for Crossplane to create ${awaited}.`,
      since: composite.changedAt,
    };
  }
  const behind = facts.find(
    fact => fact.observed === false || fact.synced === undefined,
  );
  if (behind) {
    return {
      reason: `Waiting for the latest change to ${nameOf(behind)} to be reconciled.`,
      since: behind.changedAt,
    };
  }
  const unready = facts.find(fact => !fact.ready || !fact.synced);
  if (!unready) {
    return undefined;
  }
  const usage =
    unready === composite
      ? app.usages.find(each => !each.effective)
      : undefined;
  return {
    reason: `Waiting for ${usage ? `Usage "${usage.name}"` : nameOf(unready)} to become ready.`,
    since:
      unready.conditions.find(({ type }) => type === 'Ready')?.since ??
      unready.changedAt,
  };
}

/** One status from the composite and its Workspace together. The order of the tests is the rule. */
export function statusOf(app: App, diagnosis: Diagnosis | undefined): Status {
  const { composite, coverage, settings, workspace } = app;
  const facts = reconciledOf(app);
  const blind = coverage.gapIn('workspaces', 'composites');
  if (blind) {
    return status('unknown', blind);
  }
  if (facts.length === 0) {
    return status(
      'absent',
      `The namespace has no ${settings.workspace.claim?.kind ?? settings.workspace.kind} and no Workspace.`,
    );
  }
  if (diagnosis) {
    return status(diagnosis.stuck ? 'stuck' : 'deleting', diagnosis.summary);
  }
  const paused = facts.find(fact => fact.paused);
  if (paused) {
    return status('paused', `${nameOf(paused)} is paused.`);
  }
  // An error about an earlier generation may be what the latest change fixes.
  const failed = facts.find(
    fact =>
      fact.failure &&
      (fact.observed !== false ||
        isOlderThan(app, fact.changedAt, settings.limits.reconcileMinutes)),
  );
  if (failed?.failure) {
    return status(
      'failing',
      `${nameOf(failed)} is failing. ${failureKindOf(failed.failure.code).summary}.`,
    );
  }
  const awaited = awaitedOf(app);
  if (awaited) {
    return status('progressing', awaited.reason);
  }
  if (!composite) {
    return status(
      'unknown',
      `${nameOf(workspace!)} is in sync, but no ${settings.workspace.kind} keeps it up to date.`,
    );
  }
  if (coverage.gap) {
    return status('unknown', coverage.gap);
  }
  if (workspace?.module.form === 'unreadable') {
    return status(
      'unknown',
      `The portal cannot parse the module of ${nameOf(workspace)}.`,
    );
  }
  return status('ready', 'The workspace is in sync and ready.');
}
