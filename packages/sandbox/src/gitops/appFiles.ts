import { randomBytes } from 'node:crypto';
import { stringify } from 'yaml';
import { kinds } from '../kubernetes/kinds';
import { type KubeObject, ref } from '../kubernetes/objects';
import { encryptSecret } from './sops';
import type { Tree } from './Tree';

export const DEFAULT_ENVIRONMENT = 'talos';
export const FLUX_NAMESPACE = 'flux-system';

/** One app in one environment. */
export interface AppLayout {
  name: string;
  environment?: string;
  /** Defaults to the name. */
  namespace?: string;
  /** With an owner, the app gets a `catalog-info.yaml`. */
  owner?: string;
  description?: string;
  /** Served by one internal route. */
  hostnames?: string[];
  workspace?: boolean;
  backups?: boolean;
  /** Strategic merge patches of the overlay. */
  patches?: KubeObject[];
}

export function kustomization(fields: object): string {
  const apiVersion = 'kustomize.config.k8s.io/v1beta1';
  return stringify(
    { apiVersion, kind: 'Kustomization', ...fields },
    { lineWidth: 0 },
  );
}

function component(fields: object): string {
  const apiVersion = 'kustomize.config.k8s.io/v1alpha1';
  return stringify({ apiVersion, kind: 'Component', ...fields });
}

export function fluxKustomization(name: string, path: string): KubeObject {
  return {
    ...ref(kinds.kustomization, name, FLUX_NAMESPACE),
    spec: {
      interval: '10m',
      path,
      prune: true,
      sourceRef: { kind: 'GitRepository', name: FLUX_NAMESPACE },
      decryption: { provider: 'sops', secretRef: { name: 'sops-age' } },
    },
  };
}

/** The app's overlay, its entity and its Flux Kustomization. */
export async function appFiles(
  app: AppLayout,
  recipient: string,
): Promise<Tree> {
  const { name, environment = DEFAULT_ENVIRONMENT, namespace = name } = app;
  const overlay = `k8s/apps/${name}/${environment}`;
  const shared = (part: string): string[] => [
    `../../../../components/${part}/${environment}`,
  ];
  const secret = (secretName: string, key: string): Promise<string> =>
    encryptSecret(
      secretName,
      { [key]: randomBytes(32).toString('hex') },
      recipient,
    );

  const files: Tree = {
    'namespace.yaml': stringify(ref(kinds.namespace, namespace)),
  };
  if (app.hostnames)
    files['httproute.yaml'] = stringify(internalRoute(name, app.hostnames));
  const components = (['workspace', 'backups'] as const).filter(
    part => app[part],
  );
  files['kustomization.yaml'] = kustomization({
    namespace,
    resources: Object.keys(files),
    components: components.length > 0 ? components : undefined,
    patches: app.patches?.map(patch => ({
      patch: stringify(patch, { lineWidth: 0 }),
    })),
  });
  if (app.workspace) {
    files['workspace/kustomization.yaml'] = component({
      components: shared('workspace'),
      resources: ['secret-workspace.yaml'],
    });
    files['workspace/secret-workspace.yaml'] = await secret(
      'tofu-encryption',
      'passphrase',
    );
  }
  if (app.backups) {
    files['backups/kustomization.yaml'] = component({
      components: shared('backups'),
      resources: ['secret-restic.yaml'],
      transformers: ['transformer-bucket-name.yaml'],
    });
    files['backups/secret-restic.yaml'] = await secret(
      'restic-password',
      'password',
    );
    files['backups/transformer-bucket-name.yaml'] = stringify({
      apiVersion: 'builtin',
      kind: 'SuffixTransformer',
      metadata: { name: 'bucket-name' },
      suffix: `-${name}-${randomBytes(4).toString('hex')}`,
      fieldSpecs: [{ kind: 'Schedule', path: 'spec/backend/s3/bucket' }],
    });
  }

  return {
    ...Object.fromEntries(
      Object.entries(files).map(([path, text]) => [`${overlay}/${path}`, text]),
    ),
    ...(app.owner && {
      [`k8s/apps/${name}/catalog-info.yaml`]: stringify(entity(app)),
    }),
    [`k8s/clusters/${environment}/${name}.yaml`]: stringify(
      fluxKustomization(name, `./${overlay}`),
    ),
  };
}

function internalRoute(name: string, hostnames: string[]): KubeObject {
  return {
    ...ref(kinds.httpRoute, name),
    spec: {
      parentRefs: [{ name: 'internal', namespace: 'network' }],
      hostnames,
      rules: [{ backendRefs: [{ name, port: 80 }] }],
    },
  };
}

function entity({
  name,
  namespace = name,
  description,
  owner,
}: AppLayout): object {
  return {
    apiVersion: 'backstage.io/v1alpha1',
    kind: 'Component',
    metadata: {
      name,
      description,
      annotations: { 'tofu-workspace/namespace': namespace },
    },
    spec: { type: 'service', lifecycle: 'production', owner },
  };
}

/** The list from which Flux picks up the apps of one environment. */
export function appList(environment: string, apps: AppLayout[]): Tree {
  const resources = apps
    .filter(app => (app.environment ?? DEFAULT_ENVIRONMENT) === environment)
    .map(app => `${app.name}.yaml`)
    .sort();
  return {
    [`k8s/clusters/${environment}/kustomization.yaml`]: kustomization({
      resources,
    }),
  };
}
