import type { ObjectSummary } from 'backstage-plugin-tofu-workspace-common';
import type { ReconciledFact } from '../facts/readReconciled';
import type { App } from './App';
import type { Assessment } from './Assessor';
import { assessDecommission } from './decommission/assessDecommission';
import { listExternalResources } from './decommission/listExternalResources';
import { diagnose } from './deletion/diagnose';
import { explainError } from './explainError';
import { runRules } from './findings/runRules';
import { isModuleComplete } from './resources/composed';
import { areDeclarationsComplete } from './resources/listBuckets';
import { statusOf } from './statusOf';

function summaryOf({
  apiVersion,
  kind,
  name,
  conditions,
  deletingSince,
}: ReconciledFact): ObjectSummary {
  return { apiVersion, kind, name, conditions, deletingSince };
}

/** Puts the report together. Each field is picked by name, so that no fact reaches a browser by accident. */
export function assessApp(app: App): Assessment {
  const { composite, coverage, flux, workspace } = app;
  const diagnosis = diagnose(app);
  return {
    cluster: app.cluster,
    namespace: app.namespace,
    ...statusOf(app, diagnosis),
    assessedAt: app.surroundings.now.toISOString(),
    freshness: coverage.freshness,
    namespaceExists: coverage.knows('namespaces')
      ? app.namespaceFact !== undefined
      : undefined,
    composite: composite && summaryOf(composite),
    workspace: workspace && summaryOf(workspace),
    flux: flux && { ...flux, path: app.kustomization?.path },
    error: explainError(app),
    complete: {
      buckets: areDeclarationsComplete(app) && isModuleComplete(app, 'bucket'),
      dnsRecords:
        coverage.knows('routes') && isModuleComplete(app, 'dns-record'),
    },
    buckets: app.buckets.map(({ bucket }) => bucket),
    dnsRecords: app.dnsRecords.map(({ record }) => record),
    state: app.state,
    modules: app.workspaces
      .flatMap(({ module }) => module.calls)
      .map(({ name, source, version }) => ({ name, source, version })),
    outputs: workspace?.outputs ?? [],
    claims: app.claims,
    findings: runRules(app),
    decommission: assessDecommission(app),
    deletion: diagnosis && {
      since: diagnosis.since,
      code: diagnosis.code,
      cause: diagnosis.cause,
      atStake: listExternalResources(app),
      waysOut: diagnosis.waysOut,
    },
  };
}
