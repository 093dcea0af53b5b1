import { posix } from 'node:path';
import { InputError } from '@backstage/errors';
import {
  ENTITY_ANNOTATION,
  NAMESPACE_ANNOTATION,
  REPO_URL_ANNOTATION,
} from 'backstage-plugin-tofu-workspace-common';
import { findEntities, normalRef, refOf } from '../catalog/entities';
import { listInLocation } from '../catalog/listInLocation';
import type { Section } from '../changes/ChangeRecord';
import { bullets, code } from '../changes/markdown';
import { listForFlux } from '../flux/listForFlux';
import { readKustomization } from '../kustomize/Kustomization';
import { commonest } from '../layout/findOverlay';
import { checkName } from '../layout/names';
import { listOverlays, type Overlay } from '../layout/Overlay';
import type { LayoutSettings } from '../layout/settings';
import { loadOverlay } from '../onboarding/ensureWrapper';
import {
  internalHostnames,
  internalParents,
  type Route,
  routesOf,
} from '../onboarding/routes';
import { foldersAbove, joinPath } from '../repository/paths';
import { refusal, unlessRefused } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { toYaml } from '../yaml/render';
import { isRecord, stringAt } from '../yaml/values';
import { checkUnclaimed } from './checkUnclaimed';

const DEFAULT_DOMAIN = 'int.kueber.eu';
const SIBLINGS_ASKED = 50;

export interface AppInput {
  owner: string;
  description?: string;
  hostname?: string;
  port?: number;
  repoUrl?: string;
}

/** The entity's file: in the app's own folder or, in a repository of its own, at the root. */
export function catalogInfoPathOf({ path, app }: Overlay): string {
  const folder = [path, ...foldersAbove(path)].find(
    each => posix.basename(each) === app,
  );
  return joinPath(folder ?? '.', 'catalog-info.yaml');
}

/** A new app's namespace, internal route and catalog entity, listed for Flux. */
export async function planApp(
  repository: Repository,
  settings: LayoutSettings,
  overlay: Overlay,
  input: AppInput,
): Promise<Section> {
  const { app, environment, path } = overlay;
  const section = (lines: string[]): Section => ({
    id: `app:${path}`,
    markdown: `### App\n\n${bullets(lines)}`,
  });
  if (/^(default$|kube-|flux-system$)/.test(app)) {
    throw new InputError(
      `The namespace "${app}" belongs to the cluster itself. Choose another name for the app.`,
    );
  }
  const owner = normalRef(input.owner, 'group');
  const entityRef = normalRef(app);
  const entities = await findEntities(repository);
  const entity = entities.find(each => refOf(each) === entityRef);
  const itsOwner = stringAt(entity?.value, 'spec', 'owner');
  const exists = readKustomization(repository, path);
  if (exists && itsOwner && normalRef(itsOwner, 'group') === owner) {
    return section([`${code(path)} exists already and stays as it is.`]);
  }
  if (exists || entity) {
    throw refusal(
      (exists ?? entity!).placeOf(),
      `An app named ${app} exists already. Choose another name, or add a workspace or an environment to that app.`,
    );
  }

  const siblings = listOverlays(repository, overlay.pattern, overlay).filter(
    each => each.environment === environment,
  );
  const routes = siblings
    .slice(0, SIBLINGS_ASKED)
    .flatMap(
      each =>
        unlessRefused(() => routesOf(loadOverlay(repository, each))) ?? [],
    );
  const hostname = input.hostname
    ? checkName('hostname', input.hostname, 'subdomain')
    : `${app}.${domainOf(routes, settings)}`;
  const wanted = {
    namespace: app,
    platform: environment,
    hostnames: [hostname],
  };
  await checkUnclaimed(repository, overlay, wanted);

  const port = input.port ?? 80;
  const files = {
    'namespace.yaml': {
      apiVersion: 'v1',
      kind: 'Namespace',
      metadata: { name: app, annotations: { [ENTITY_ANNOTATION]: entityRef } },
    },
    'httproute.yaml': {
      apiVersion: 'gateway.networking.k8s.io/v1',
      kind: 'HTTPRoute',
      metadata: { name: app },
      spec: {
        parentRefs: [gatewayOf(routes, settings)],
        hostnames: [hostname],
        rules: [{ backendRefs: [{ name: app, port }] }],
      },
    },
  };
  const kustomization = {
    apiVersion: 'kustomize.config.k8s.io/v1beta1',
    kind: 'Kustomization',
    namespace: app,
    resources: Object.keys(files),
  };
  Object.entries({ ...files, 'kustomization.yaml': kustomization }).forEach(
    ([name, value]) => repository.create(joinPath(path, name), toYaml(value)),
  );
  const catalogInfoPath = catalogInfoPathOf(overlay);
  repository.create(catalogInfoPath, entityText(app, owner, input));
  const location = listInLocation(repository, entities, catalogInfoPath);

  const listed = { ...overlay, namespace: app, name: app };
  return section([
    `${code(path)} is new, with the namespace ${code(app)} and a route from ${code(hostname)} to port ${port} of the Service ${code(app)}. That Service and the workload are yours to add.`,
    await listForFlux(repository, listed, siblings),
    `${code(catalogInfoPath)} declares ${code(entityRef)}, owned by ${code(owner)}. ${
      location
        ? `The catalog reads it through ${code(location)}.`
        : 'It shows once the catalog has that file as a location, or discovers it.'
    }`,
  ]);
}

function domainOf(routes: Route[], settings: LayoutSettings): string {
  const shown = routes
    .flatMap(route => internalHostnames(route, settings))
    .flatMap(hostname => hostname.match(/^[^.]+\.(.+)/)?.[1] ?? []);
  return settings.internalDomain ?? commonest(shown) ?? DEFAULT_DOMAIN;
}

function gatewayOf(routes: Route[], settings: LayoutSettings): unknown {
  const shown = routes
    .flatMap(route => internalParents(route, settings))
    .filter(isRecord)
    .map(parent => JSON.stringify(parent));
  const usual = commonest(shown);
  return usual
    ? JSON.parse(usual)
    : { name: settings.internalRoutes.gateways[0] ?? 'internal' };
}

function entityText(app: string, owner: string, input: AppInput): string {
  return toYaml({
    apiVersion: 'backstage.io/v1alpha1',
    kind: 'Component',
    metadata: {
      name: app,
      description: input.description || undefined,
      annotations: {
        [NAMESPACE_ANNOTATION]: app,
        [REPO_URL_ANNOTATION]: input.repoUrl || undefined,
      },
    },
    spec: { type: 'service', lifecycle: 'production', owner },
  });
}
