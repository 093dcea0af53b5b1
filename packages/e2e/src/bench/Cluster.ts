import { randomUUID } from 'node:crypto';
import {
  type ControlPlane,
  installCrds,
  type Kind,
  kinds,
  type KubeObject,
  platformCrds,
  ref,
  type Scope,
  startControlPlane,
} from 'sandbox';
import { inParallel } from './inParallel';
import { appName, statusOf } from './population';
import { condition, PLACEHOLDERS, renderApp } from './renderApp';

export const WRITERS = 16;

const FAILURE = {
  status: 'False',
  reason: 'ReconcileError',
  message:
    'observe failed: cannot diff (i.e. plan) tofu configuration: OpenTofu encountered an error. Summary: error loading state: decryption failed for all provided methods.',
};

/** What the Kubernetes plugin lists by default, beyond the reader's role. */
const WORKLOADS = {
  '': ['pods', 'services', 'configmaps', 'limitranges', 'resourcequotas'],
  apps: ['deployments', 'replicasets', 'statefulsets', 'daemonsets'],
  autoscaling: ['horizontalpodautoscalers'],
  batch: ['jobs', 'cronjobs'],
  'networking.k8s.io': ['ingresses'],
};

function workspaceConditions(generation: number, failing: boolean): object[] {
  return [
    condition('Synced', 'ReconcileSuccess', {
      observedGeneration: generation,
      ...(failing && FAILURE),
    }),
    condition('Ready', 'Available'),
  ];
}

/** Gives each app names, uids and times of its own, since equal strings would share memory. */
function instantiate<T>(value: T, app: number): T {
  const past = (): string =>
    new Date(Date.now() - Math.random() * 6 * 3_600_000)
      .toISOString()
      .replace(/\.\d+/, '');
  return JSON.parse(
    JSON.stringify(value)
      .replaceAll(PLACEHOLDERS.name, appName(app))
      .replaceAll(PLACEHOLDERS.uid, () => randomUUID())
      .replaceAll(PLACEHOLDERS.time, past),
  );
}

/** A real API server full of apps. No controller runs in it. */
export class Cluster {
  apps = 0;
  readonly #generations = new Map<number, number>();

  constructor(
    readonly plane: ControlPlane,
    /** The objects of one app. */
    readonly template: KubeObject[],
  ) {}

  static async start(scope: Scope): Promise<Cluster> {
    const plane = scope.add(await startControlPlane({ crds: 'none' }));
    const crds = platformCrds();
    // Without a status subresource, one request writes a whole object.
    crds.forEach(({ spec }) => delete spec.versions[0].subresources);
    await installCrds(plane.admin, crds);
    await plane.admin.create(ref(kinds.namespace, 'flux-system'));

    const rbac = 'rbac.authorization.k8s.io/v1';
    const role = ref(
      { apiVersion: rbac, kind: 'ClusterRole' },
      'tofu-workspace-reader',
    );
    const { rules } = (await plane.admin.get(role))!;
    for (const [group, resources] of Object.entries(WORKLOADS)) {
      rules.push({ apiGroups: [group], resources, verbs: ['list'] });
    }
    await plane.admin.patch(role, { rules });
    return new Cluster(plane, await renderApp(await scope.tempDir('gitops')));
  }

  /** The kinds of which an app is made. */
  get kinds(): Kind[] {
    return Object.values(kinds).filter(({ apiVersion, kind }) =>
      this.template.some(
        object => object.apiVersion === apiVersion && object.kind === kind,
      ),
    );
  }

  /** The app's first object of that kind, as it was created. */
  objectOf(app: number, kind: string): KubeObject {
    return instantiate(
      this.template.find(each => each.kind === kind)!,
      app,
    );
  }

  async growTo(apps: number): Promise<void> {
    await inParallel(apps - this.apps, WRITERS, async index => {
      const app = this.apps + index;
      for (const object of this.template) {
        const fails =
          object.kind === 'Workspace' && statusOf(app) === 'failing';
        const status = fails
          ? { ...object.status, conditions: workspaceConditions(1, true) }
          : object.status;
        await this.plane.admin.create(instantiate({ ...object, status }, app));
      }
    });
    this.apps = apps;
  }

  /** Writes a Workspace as its provider leaves it after a run. One app's calls must not overlap. */
  async reconcile(
    app: number,
    change: { failing?: boolean; revision?: string },
  ): Promise<void> {
    const { failing = statusOf(app) === 'failing', revision } = change;
    const generation = (this.#generations.get(app) ?? 1) + 1;
    this.#generations.set(app, generation);
    const workspace = this.objectOf(app, 'Workspace');
    const module = `${workspace.spec.forProvider.module}\noutput "revision" { value = "${revision}" }\n`;
    await this.plane.admin.patch(workspace, {
      spec: revision && { forProvider: { module } },
      status: {
        atProvider: { outputs: { revision } },
        conditions: instantiate(workspaceConditions(generation, failing), app),
      },
    });
  }
}
