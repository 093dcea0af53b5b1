import type {
  AppReport,
  OverviewPage,
} from 'backstage-plugin-tofu-workspace-common';
import { deepEqual, equal } from 'node:assert/strict';
import type { KubeObject } from 'sandbox';
import type { Cluster } from './Cluster';
import {
  ADMIN,
  appName,
  APPS_PER_TEAM,
  failingAmong,
  statusOf,
} from './population';
import type { PortalProcess } from './PortalProcess';

const PAGE_SIZE = 50;

interface KubernetesAnswer {
  items: { errors: unknown[]; resources: { resources: KubeObject[] }[] }[];
}

/** The requests that are timed. Each gives its milliseconds, and throws if the answer is wrong. */
export class Views {
  constructor(
    private readonly portal: PortalProcess,
    private readonly cluster: Cluster,
  ) {}

  async entity(user: string, app: number): Promise<number> {
    const name = appName(app);
    const { ms, answer } = await this.portal.request<{ apps: AppReport[] }>(
      user,
      `tofu-workspace/entities/component/default/${name}`,
    );
    deepEqual(
      answer.apps.map(report => ({
        namespace: report.namespace,
        status: report.status,
        guards: report.buckets
          .filter(bucket => bucket.name.includes(name))
          .map(({ guard }) => guard),
        records: report.dnsRecords.map(record => record.name),
        findings: report.findings.map(({ code }) => code),
      })),
      [
        {
          namespace: name,
          status: statusOf(app),
          guards: ['on', 'on'],
          records: [`${name}.int.example.org`],
          findings: [],
        },
      ],
    );
    return ms;
  }

  /** The failing apps. */
  async overview(user: string): Promise<number> {
    const { ms, answer } = await this.portal.request<OverviewPage<'apps'>>(
      user,
      `tofu-workspace/apps?status=failing&limit=${PAGE_SIZE}`,
    );
    const visible = user === ADMIN ? this.cluster.apps : APPS_PER_TEAM;
    const failing = failingAmong(visible);
    deepEqual(
      answer.items.map(({ namespace }) => namespace),
      failing.slice(0, PAGE_SIZE),
    );
    equal(answer.matched, failing.length);
    equal(answer.totals.apps, visible);
    equal(answer.complete, true);
    return ms;
  }

  async catalogLookup(user: string, app: number): Promise<number> {
    const { ms, answer } = await this.portal.request<KubeObject>(
      user,
      `catalog/entities/by-name/component/default/${appName(app)}`,
    );
    equal(answer.metadata.name, appName(app));
    return ms;
  }

  /** As the admin, since the portal's policy keeps the Kubernetes plugin from teams. */
  async kubernetesPlugin(app: number): Promise<number> {
    const name = appName(app);
    const { ms, answer } = await this.portal.request<KubernetesAnswer>(
      ADMIN,
      `kubernetes/services/${name}`,
      { entity: { kind: 'Component', metadata: { name } }, auth: {} },
    );
    const [{ errors, resources }] = answer.items;
    deepEqual(errors, []);
    deepEqual(
      resources
        .flatMap(each => each.resources)
        .map(({ kind, metadata }) => `${metadata.namespace} ${kind}`)
        .sort(),
      this.cluster.template
        .filter(({ kind }) => kind !== 'Namespace' && kind !== 'Kustomization')
        .map(({ kind }) => `${name} ${kind}`)
        .sort(),
    );
    return ms;
  }
}
