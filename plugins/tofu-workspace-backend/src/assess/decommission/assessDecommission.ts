import type {
  Advice,
  Decommission,
} from 'backstage-plugin-tofu-workspace-common';
import type { App } from '../App';
import { runChecks } from '../checks/runChecks';
import { orphanAdvice } from '../commands';
import { hasBuckets } from '../resources/writers';
import { sortExternalResources } from './listExternalResources';
import { offerStages } from './offerStages';
import { phaseOf } from './phaseOf';

function verdictOf(checks: Decommission['checks']): Decommission['verdict'] {
  if (checks.some(({ result }) => result === 'failed')) {
    return 'blocked';
  }
  return checks.every(({ result }) => result === 'passed')
    ? 'ready'
    : 'unknown';
}

function nextStageOf(
  app: App,
  { phase, stages }: Pick<Decommission, 'phase' | 'stages'>,
): Decommission['nextStage'] {
  if (stages.destroy.offered) {
    return 'destroy';
  }
  if (stages.prepare.offered && phase === 'active' && !app.workspace?.orphans) {
    return 'prepare';
  }
  // The labels outlast `destroy`, and tell that app from one that never had a workspace.
  const hadWorkspace =
    app.namespaceFact?.missingLabels.length === 0 && !app.deletingSince;
  return stages.remove.offered && hadWorkspace ? 'remove' : undefined;
}

function keepBackupsAdviceOf(app: App): Advice | undefined {
  const { workspace } = app;
  return workspace &&
    !workspace.orphans &&
    !app.deletingSince &&
    hasBuckets(app)
    ? orphanAdvice(
        app,
        workspace,
        ['Observe', 'Create', 'Update', 'LateInitialize'],
        {
          title: 'Retire the app but keep its backups',
          text: 'Once the Workspace may no longer delete anything, the app can be destroyed with its buckets full and its guard on. The buckets, keys, DNS records and state all stay, for a person to keep or remove. Setting the policies back to ["*"] undoes this.',
        },
      )
    : undefined;
}

export function assessDecommission(app: App): Decommission {
  const phase = phaseOf(app);
  const checks = runChecks(app, phase);
  const stages = offerStages(app, phase, checks);
  return {
    verdict: verdictOf(checks),
    phase,
    nextStage: nextStageOf(app, { phase, stages }),
    stages,
    checks,
    keepsBackups: app.workspace?.orphans ?? false,
    keepBackupsAdvice: keepBackupsAdviceOf(app),
    ...sortExternalResources(app),
  };
}
