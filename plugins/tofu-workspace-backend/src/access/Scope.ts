import type {
  AppRef,
  AppReport,
  Claim,
  EntitySummary,
} from 'backstage-plugin-tofu-workspace-common';
import type { EntityLinks } from '../catalog/EntityLinks';
import type { AppSummary } from '../fleet/AppSummary';
import type { Viewer } from './Access';

/** Whether a report mentions an app or an entity other than its own. */
export function mentionsOthers(report: AppReport, entityRef: string): boolean {
  return (
    report.entities.some(({ ref }) => ref !== entityRef) ||
    report.claims.length > 0 ||
    report.findings.some(({ related }) => related?.length) ||
    report.decommission.checks.some(({ related }) => related?.length)
  );
}

/** Takes out of an answer whatever its viewer may not see. */
export class Scope {
  readonly #viewer: Viewer;
  readonly #links: EntityLinks;

  constructor(viewer: Viewer, links: EntityLinks) {
    this.#viewer = viewer;
    this.#links = links;
  }

  sees({ cluster, namespace }: Partial<AppRef>): boolean {
    if (this.#viewer.fleet) {
      return true;
    }
    const entities =
      cluster && namespace && this.#links.entitiesOf({ cluster, namespace });
    return this.#entities(entities || []).length > 0;
  }

  report(report: AppReport): AppReport {
    const limit = <T extends { related?: AppRef[] }>(item: T): T => ({
      ...item,
      related: item.related?.filter(app => this.sees(app)),
    });
    return {
      ...report,
      entities: this.#entities(report.entities),
      claims: this.#claims(report.claims),
      findings: report.findings.map(limit),
      decommission: {
        ...report.decommission,
        checks: report.decommission.checks.map(limit),
      },
    };
  }

  summaries(summaries: AppSummary[]): AppSummary[] {
    const { fleet, entityRefs } = this.#viewer;
    if (fleet) {
      return summaries;
    }
    return summaries
      .filter(({ entities }) => entities.some(({ ref }) => entityRefs.has(ref)))
      .map(summary => ({
        ...summary,
        entities: this.#entities(summary.entities),
        claims: this.#claims(summary.claims),
      }));
  }

  #entities(entities: EntitySummary[]): EntitySummary[] {
    const { fleet, entityRefs } = this.#viewer;
    return entities.filter(({ ref }) => fleet || entityRefs.has(ref));
  }

  #claims(claims: Claim[]): Claim[] {
    return claims.map(claim => ({
      ...claim,
      consumers: claim.consumers.filter(consumer => this.sees(consumer)),
    }));
  }
}
