import type { AssessmentSettings } from '../assess/settings';
import type { HclParser } from '../hcl/createHclParser';
import type { Kind } from './defineKind';
import { compositeKinds, type CompositeFact } from './kinds/composites';
import {
  externalSecretKind,
  type ExternalSecretFact,
} from './kinds/externalSecrets';
import {
  jobKinds,
  scheduleKind,
  type JobFact,
  type ScheduleFact,
} from './kinds/k8up';
import {
  kustomizationKind,
  type KustomizationFact,
} from './kinds/kustomizations';
import { namespaceKind, type NamespaceFact } from './kinds/namespaces';
import { poolKinds, type PoolFact } from './kinds/pools';
import {
  providerConfigKind,
  providerConfigUsageKind,
  type ProviderConfigFact,
  type ProviderConfigUsageFact,
} from './kinds/providerConfigs';
import { routeKind, type RouteFact } from './kinds/routes';
import { usageKinds, type UsageFact } from './kinds/usages';
import {
  CLUSTER_GROUP,
  NAMESPACED_GROUP,
  workspaceKind,
  type WorkspaceFact,
} from './kinds/workspaces';

/** The fact that each topic's kinds give. */
export interface Facts {
  namespaces: NamespaceFact;
  composites: CompositeFact;
  workspaces: WorkspaceFact;
  providerConfigs: ProviderConfigFact;
  providerConfigUsages: ProviderConfigUsageFact;
  usages: UsageFact;
  schedules: ScheduleFact;
  backups: JobFact;
  otherJobs: JobFact;
  routes: RouteFact;
  externalSecrets: ExternalSecretFact;
  kustomizations: KustomizationFact;
  pools: PoolFact;
}

/** A group of kinds that give the same evidence, such as the Workspaces of both provider groups. */
export type Topic = keyof Facts;

export type Kinds = { [T in Topic]: Kind<Facts[T]>[] };

/** Every kind that is mirrored. Secrets never are, nor k8up's Snapshots, which prove nothing. */
export function createKinds(
  settings: AssessmentSettings,
  parser: HclParser,
): Kinds {
  const namespaces = namespaceKind(settings.workspace.namespaceLabels);
  const composites = compositeKinds(settings.workspace);
  const workspaces = workspaceKind(NAMESPACED_GROUP, composites, parser);
  const clusterWorkspaces = workspaceKind(CLUSTER_GROUP, composites, parser);
  const [backups, ...otherJobs] = jobKinds;
  return {
    namespaces: [namespaces],
    composites,
    workspaces: [workspaces, clusterWorkspaces],
    providerConfigs: [
      providerConfigKind('ProviderConfig', workspaces, parser),
      providerConfigKind('ClusterProviderConfig', workspaces, parser),
      providerConfigKind('ProviderConfig', clusterWorkspaces, parser),
    ],
    providerConfigUsages: [providerConfigUsageKind],
    usages: usageKinds(clusterWorkspaces),
    schedules: [scheduleKind(settings.workspace.scheduleLabel)],
    backups: [backups],
    otherJobs,
    routes: [routeKind(settings.internalRoutes)],
    externalSecrets: [externalSecretKind],
    kustomizations: [kustomizationKind([namespaces, ...composites])],
    pools: poolKinds(settings.composites),
  };
}
