import type { AppRef, AppReport } from 'backstage-plugin-tofu-workspace-common';
import type { Assessment } from '../assess/Assessor';
import type { EntityLinks } from '../catalog/EntityLinks';
import type { Fleet } from '../fleet/Fleet';
import type { Reporter } from '../fleet/Reporter';
import { withFindings } from '../fleet/withFindings';
import type { History } from '../history/History';
import type { Probes } from '../probes/Probes';
import type { Environments } from './Environments';

interface Options {
  reporter: Reporter;
  fleet: Fleet;
  probes: Probes;
  history: History;
  links: EntityLinks;
  environments: Environments;
}

/** Whole reports, as someone who may see everything would get them. */
export class Reports {
  readonly #options: Options;

  constructor(options: Options) {
    this.#options = options;
  }

  /** Answers at once; a probe that is due is renewed afterwards, and a signal follows. */
  viewed(app: AppRef): AppReport {
    const { reporter, probes, fleet } = this.#options;
    const { assessment, targets } = reporter.read(app);
    probes
      .renew(targets, 'viewed')
      .then(renewed => renewed && fleet.touch([app]));
    return this.#complete(assessment);
  }

  async fresh(app: AppRef): Promise<AppReport> {
    const { reporter, fleet } = this.#options;
    const assessment = await reporter.readFresh(app);
    fleet.touch([app]);
    return this.#complete(assessment);
  }

  #complete(app: Assessment): AppReport {
    const { history, links, environments } = this.#options;
    return {
      ...withFindings(app, history.findings(app)),
      entities: links.entitiesOf(app) ?? [],
      environment: environments.environmentOf(app),
    };
  }
}
