import type { AppRef } from 'backstage-plugin-tofu-workspace-common';
import type { ClusterView } from '../facts/ClusterView';
import type { Facts, Kinds, Topic } from '../facts/createKinds';
import { keyOf } from '../facts/defineKind';
import type { FluxRef } from '../facts/readMetadata';
import type { Surroundings } from './Assessor';
import { Coverage } from './Coverage';
import { findAll, gatherObjects, type Objects } from './gatherObjects';
import type { AssessmentSettings } from './settings';

/** Every fact about one app, and how far each can be trusted. */
export interface Situation extends AppRef, Objects {
  settings: AssessmentSettings;
  surroundings: Surroundings;
  coverage: Coverage;
  namespaceFact?: Facts['namespaces'];
  usages: Facts['usages'][];
  providerConfigUsage?: Facts['providerConfigUsages'];
  backups: Facts['backups'][];
  /** Of every kind, the backups included. */
  jobs: Facts['backups'][];
  externalSecrets: Facts['externalSecrets'][];
  flux?: FluxRef;
  kustomization?: Facts['kustomizations'];
  pools: Facts['pools'][];
  /** When the first of the namespace, the composite and the Workspace was deleted. */
  deletingSince?: string;
}

export function gatherSituation(
  kinds: Kinds,
  settings: AssessmentSettings,
  view: ClusterView,
  namespace: string,
  surroundings: Surroundings,
): Situation {
  const find = <T extends Topic>(topic: T, key = namespace): Facts[T][] =>
    findAll(kinds[topic], view, key);
  const objects = gatherObjects(kinds, settings, view, namespace);
  const { composite, composites, workspace, workspaces } = objects;

  const [namespaceFact] = find('namespaces');
  const flux = composite ? composite.flux : namespaceFact?.flux;
  const facts = {
    namespaces: [namespaceFact],
    composites,
    workspaces,
    providerConfigs: [objects.config],
    providerConfigUsages: find('providerConfigUsages'),
    usages: find(
      'usages',
      workspace && !workspace.namespace
        ? keyOf('by', workspace.name)
        : namespace,
    ),
    schedules: objects.schedules,
    backups: find('backups'),
    otherJobs: find('otherJobs'),
    routes: objects.routes,
    externalSecrets: find('externalSecrets'),
    kustomizations: flux
      ? find('kustomizations', keyOf('name', flux.namespace, flux.name))
      : [],
    pools: find('pools'),
  };

  return {
    ...objects,
    cluster: view.cluster,
    namespace,
    settings,
    surroundings,
    coverage: new Coverage(kinds, view, facts),
    namespaceFact,
    usages: facts.usages,
    providerConfigUsage: facts.providerConfigUsages.find(
      usage => usage.workspace === workspace?.name,
    ),
    backups: facts.backups,
    jobs: [...facts.backups, ...facts.otherJobs],
    externalSecrets: facts.externalSecrets,
    flux,
    kustomization: facts.kustomizations[0],
    pools: facts.pools,
    deletingSince: [namespaceFact, ...composites, ...workspaces]
      .flatMap(fact => fact?.deletingSince ?? [])
      .sort()[0],
  };
}

/** Whether more minutes than that have passed. False for a time that is not known. */
export function isOlderThan(
  situation: Situation,
  time: string | undefined,
  minutes: number,
): boolean {
  return (
    time !== undefined &&
    +situation.surroundings.now - Date.parse(time) > minutes * 60_000
  );
}

/** Whether a probe's answer still counts. One from the future or without a valid time does not. */
export function isRecent(
  situation: Situation,
  time: string,
  minutes: number,
): boolean {
  const age = +situation.surroundings.now - Date.parse(time);
  return age > -60_000 && age <= minutes * 60_000;
}

/** Whether a live view shows neither a composite nor a Workspace. */
export function isAbsent({
  composite,
  workspace,
  coverage,
}: Situation): boolean {
  return !composite && !workspace && coverage.knows('composites', 'workspaces');
}

/** Whether the app has a workspace that is not being deleted. */
export function isInUse({
  composite,
  workspace,
  deletingSince,
}: Situation): boolean {
  return Boolean(composite ?? workspace) && !deletingSince;
}

/** Whether Crossplane is still putting a new workspace together, so that missing parts are no fault yet. */
export function isAssembling(situation: Situation): boolean {
  const { composite, workspace, settings } = situation;
  return (
    composite !== undefined &&
    !composite.ready &&
    !workspace?.failure &&
    !isOlderThan(
      situation,
      composite.changedAt,
      settings.limits.reconcileMinutes,
    )
  );
}
