import { createKinds } from '../facts/createKinds';
import type { Kind } from '../facts/defineKind';
import { UNCLAIMED } from '../facts/kinds/pools';
import { createHclParser } from '../hcl/createHclParser';
import { assessApp } from './assessApp';
import type { Assessor } from './Assessor';
import { findAll, gatherObjects } from './gatherObjects';
import { holdingsOf } from './holdings';
import { listBuckets } from './resources/listBuckets';
import { listClaims } from './resources/listClaims';
import { listDnsRecords } from './resources/listDnsRecords';
import { locateState } from './resources/locateState';
import type { AssessmentSettings } from './settings';
import { gatherSituation } from './Situation';

/** Loads the HCL grammar. Nothing that the assessor does afterwards needs I/O. */
export async function createAssessor(
  settings: AssessmentSettings,
): Promise<Assessor> {
  const kinds = createKinds(settings, await createHclParser());
  const byId = new Map<string, Kind>(
    Object.values(kinds)
      .flat()
      .map(kind => [kind.id, kind]),
  );

  return {
    kinds: [...byId.values()],

    affectedBy(view, { kindId, before, after }) {
      const apps = [before, after].flatMap(
        fact => (fact && byId.get(kindId)?.apps(fact, view)) ?? [],
      );
      return [...new Set(apps)].filter(app => app !== undefined);
    },

    isApp(view, namespace) {
      const { composite, workspace, schedules, internalRoutes } = gatherObjects(
        kinds,
        settings,
        view,
        namespace,
      );
      const [fact] = findAll(kinds.namespaces, view, namespace);
      // Between `destroy` and `remove`, the labels may be all that is left of an app.
      const labelled =
        settings.workspace.namespaceLabels.length > 0 &&
        fact?.missingLabels.length === 0;
      return (
        Boolean(composite ?? workspace ?? schedules[0] ?? internalRoutes[0]) ||
        labelled ||
        findAll(kinds.pools, view, namespace).length > 0
      );
    },

    namespace(view, namespace) {
      const [fact] = findAll(kinds.namespaces, view, namespace);
      const refs = fact?.entities?.split(',').map(ref => ref.trim());
      return fact && { entityRefs: refs?.filter(Boolean) ?? [] };
    },

    holdings: (view, namespace) =>
      holdingsOf(kinds, view, gatherObjects(kinds, settings, view, namespace)),

    assess(view, namespace, surroundings) {
      const situation = gatherSituation(
        kinds,
        settings,
        view,
        namespace,
        surroundings,
      );
      const { workspace, config, pools } = situation;
      const state = workspace && locateState(workspace, config);
      return assessApp(
        Object.assign(situation, {
          buckets: listBuckets(situation),
          dnsRecords: listDnsRecords(situation),
          state: state?.location,
          stateLocated: state?.key !== undefined,
          stateSharedWith: state?.key
            ? surroundings.otherHolders(state.key)
            : [],
          claims: listClaims(kinds.pools, view, pools),
        }),
      );
    },

    clusterClaims: view =>
      listClaims(kinds.pools, view, findAll(kinds.pools, view, UNCLAIMED)),
  };
}
