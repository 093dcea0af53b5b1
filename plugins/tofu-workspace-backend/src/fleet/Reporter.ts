import type { AppRef } from 'backstage-plugin-tofu-workspace-common';
import type { Assessment, Assessor } from '../assess/Assessor';
import type { EntityLinks } from '../catalog/EntityLinks';
import type { ClusterView } from '../facts/ClusterView';
import type { Mirror } from '../mirror/Mirror';
import type { Probes, ProbeTargets } from '../probes/Probes';
import { appKey } from './appKey';
import type { Holdings } from './Holdings';
import { unconfiguredView } from './unconfiguredView';

interface Options {
  assessor: Assessor;
  mirror: Mirror;
  probes: Probes;
  holdings: Holdings;
  links: EntityLinks;
}

/** An assessment, and what it asked the probes about. */
export interface Reading {
  assessment: Assessment;
  targets: ProbeTargets;
}

/** What a request may spend on bringing the holdings up to date. */
const CATCH_UP_LIMIT = 200;

/** Assesses one app now, in its surroundings. */
export class Reporter {
  readonly #options: Options;
  #complete = false;

  constructor(options: Options) {
    this.#options = options;
  }

  /** Whether every kind of every cluster is read. */
  get complete(): boolean {
    return this.#complete;
  }

  /** To be called whenever the mirror's state changes. */
  mirrorStateChanged(): void {
    const { mirror } = this.#options;
    this.#complete =
      mirror.clustersKnown() &&
      mirror.statuses().every(({ state }) => state === 'live');
  }

  /** From the mirror and the cached probes, at no cost to either's source. */
  read(app: AppRef): Reading {
    const { mirror, assessor } = this.#options;
    const view =
      mirror.view(app.cluster) ?? unconfiguredView(app.cluster, assessor.kinds);
    return this.#assess(view, app);
  }

  /** From the API server and the providers, asked now. */
  async readFresh(app: AppRef): Promise<Assessment> {
    const { mirror, probes } = this.#options;
    const view = await mirror.readNow(app.cluster, app.namespace, rehearsal =>
      this.#assess(rehearsal, app),
    );
    await probes.renew(this.#assess(view, app).targets, 'fresh');
    return this.#assess(view, app).assessment;
  }

  #assess(view: ClusterView, app: AppRef): Reading {
    const { assessor, probes, holdings, links } = this.#options;
    const targets: ProbeTargets = { buckets: [], dnsRecords: [] };
    const self = appKey(app);
    const assessment = assessor.assess(view, app.namespace, {
      now: new Date(),
      probes: {
        bucket: target => {
          targets.buckets.push(target);
          return probes.bucket(target);
        },
        dnsRecord: target => {
          targets.dnsRecords.push(target);
          return probes.dnsRecord(target);
        },
      },
      otherHolders: key =>
        holdings.holders(key).filter(other => appKey(other) !== self),
      isHeld: key => holdings.isHeld(key),
      holdersComplete: holdings.catchUp(CATCH_UP_LIMIT) && this.#complete,
      ownersConflict: links.ownersConflict(app),
    });
    return { assessment, targets };
  }
}
