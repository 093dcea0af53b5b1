import type { ClusterView } from '../facts/ClusterView';
import type { Facts, Kinds, Topic } from '../facts/createKinds';
import { keyOf, type Kind, type ObjectFact } from '../facts/defineKind';
import type { CompositeFact } from '../facts/kinds/composites';
import type { ProviderConfigFact } from '../facts/kinds/providerConfigs';
import type { RouteFact } from '../facts/kinds/routes';
import type { WorkspaceFact } from '../facts/kinds/workspaces';
import type { AssessmentSettings } from './settings';

/** The objects that say what an app owns. Each list is in order of name. */
export interface Objects {
  /** The object that Git holds: the claim, where there is one. */
  composite?: CompositeFact;
  composites: CompositeFact[];
  /** The one that most needs attention, should there be several. */
  workspace?: WorkspaceFact;
  workspaces: WorkspaceFact[];
  config?: ProviderConfigFact;
  schedules: Facts['schedules'][];
  routes: RouteFact[];
  internalRoutes: RouteFact[];
}

/** Looks up a topic's facts under a key, in each of its kinds. */
export function findAll<F extends ObjectFact>(
  kinds: Kind<F>[],
  view: ClusterView,
  key: string,
): F[] {
  const facts: F[] = [];
  for (const kind of kinds) {
    facts.push(
      ...kind.find(view, key).toSorted((a, b) => (a.name < b.name ? -1 : 1)),
    );
  }
  return facts;
}

/** The ProviderConfig that a Workspace refers to, in the Workspace's own group. */
export function configOf(
  kinds: Kinds,
  view: ClusterView,
  workspace: WorkspaceFact,
): ProviderConfigFact | undefined {
  const { kind, name } = workspace.config;
  const namespace = kind === 'ProviderConfig' ? workspace.namespace : undefined;
  return kinds.providerConfigs
    .find(
      each =>
        each.kind === kind && workspace.resource === `workspaces.${each.group}`,
    )
    ?.find(view, namespace ?? keyOf('name', name))
    .find(config => config.name === name);
}

export function gatherObjects(
  kinds: Kinds,
  settings: AssessmentSettings,
  view: ClusterView,
  namespace: string,
): Objects {
  const own = <T extends Topic>(topic: T): Facts[T][] =>
    findAll(kinds[topic], view, namespace);
  const composites = own('composites');
  const workspaces = [
    ...own('workspaces'),
    ...composites
      .flatMap(composite => (composite.namespace ? [] : composite.workspaces))
      .flatMap(name => findAll(kinds.workspaces, view, keyOf('name', name)))
      .filter(workspace => workspace.app !== namespace),
  ];
  const workspace =
    workspaces.find(each => each.deletingSince || each.failure) ??
    workspaces[0];
  const gateways = composites[0]?.gateways ?? settings.internalRoutes.gateways;
  const routes = own('routes');

  return {
    composite: composites[0],
    composites,
    workspace,
    workspaces,
    config: workspace && configOf(kinds, view, workspace),
    schedules: own('schedules'),
    routes,
    internalRoutes: routes.filter(
      route =>
        route.markedInternal ||
        route.gateways.some(name => gateways.includes(name)),
    ),
  };
}
