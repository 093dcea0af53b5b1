import { InputError } from '@backstage/errors';
import { checkUnclaimed } from '../apps/checkUnclaimed';
import type { Section } from '../changes/ChangeRecord';
import { bullets, code } from '../changes/markdown';
import { listForFlux } from '../flux/listForFlux';
import { isRemote, readKustomization } from '../kustomize/Kustomization';
import { platformOf } from '../layout/findOverlay';
import { checkName, fill } from '../layout/names';
import { listOverlays, namespaceOf, type Overlay } from '../layout/Overlay';
import type { LayoutSettings } from '../layout/settings';
import { describeExpected } from '../onboarding/describeExpected';
import { loadOverlay, wayToComponent } from '../onboarding/ensureWrapper';
import { planBackups } from '../onboarding/planBackups';
import { checkEnvironment, planWorkspace } from '../onboarding/planWorkspace';
import { backupsWrapper, workspaceWrapper } from '../onboarding/WrapperKind';
import { wrapperNames } from '../onboarding/wrapperNames';
import { isWithin } from '../repository/paths';
import type { Repository } from '../repository/Repository';
import { checkCopyable } from './checkCopyable';
import { copyOverlay, isSecret } from './copyOverlay';
import {
  retargetHostnames,
  retargetNamespace,
  retargetPlatform,
} from './retarget';

export interface EnvironmentInput {
  newEnvironment: string;
  namespace?: string;
  recipients?: string[];
}

/** The overlay that an app gets for a new environment, beside `source`. */
export function overlayBeside(source: Overlay, name: string): Overlay {
  const environment = checkName('newEnvironment', name);
  const path = fill(source.pattern, { ...source, environment });
  if (path === source.path) {
    throw new InputError(
      environment === source.environment
        ? `newEnvironment "${name}" is the environment to start from. Choose another name.`
        : `The layout "${source.pattern}" has no place for an environment. Put {environment} into overlayPath.`,
    );
  }
  return { ...source, environment, path };
}

/** Copies an overlay into a new environment with a namespace, hostnames, secrets and buckets of its own. */
export async function planEnvironment(
  repository: Repository,
  settings: LayoutSettings,
  source: Overlay,
  overlay: Overlay,
  input: EnvironmentInput,
): Promise<Section[]> {
  const { app, environment, path } = overlay;
  const section = (lines: string[]): Section => ({
    id: `environment:${path}`,
    markdown: `### Environment\n\n${bullets(lines)}`,
  });
  checkEnvironment(settings, environment);
  if (readKustomization(repository, path)) {
    return [section([`${code(path)} exists already and stays as it is.`])];
  }

  const loaded = loadOverlay(repository, source);
  const [workspace, backups] = [
    workspaceWrapper(settings),
    backupsWrapper(settings),
  ].map(kind => wrapperNames(repository, settings, source, kind, {}));
  checkCopyable(repository, settings, source, loaded, [workspace, backups]);
  const from = platformOf(repository, source);
  const platform = platformFor(repository, settings, overlay, from);
  const isSameCluster = platform === from;
  const namespace = checkName(
    'namespace',
    input.namespace ||
      (platform === environment ? app : `${app}-${environment}`),
  );

  const left = copyOverlay(repository, source, overlay, isSameCluster);
  retargetNamespace(
    repository,
    overlay,
    namespaceOf(repository, source),
    namespace,
  );
  if (!isSameCluster) retargetPlatform(repository, overlay, from, platform);
  const hostnames = retargetHostnames(repository, overlay, source);
  await checkUnclaimed(repository, overlay, { namespace, platform, hostnames });

  const peers = listOverlays(repository, overlay.pattern, overlay).filter(
    each => each.environment === platform && each.path !== path,
  );
  const name = platform === environment ? app : `${app}-${environment}`;
  const isFirst = !isSameCluster && !peers.length;
  const listed = await listForFlux(
    repository,
    {
      ...overlay,
      namespace,
      name,
      clusterFolder: isFirst ? platform : undefined,
    },
    isSameCluster || isFirst ? [source] : peers,
  );

  const { recipients } = input;
  const { component } = wrapperNames(
    repository,
    settings,
    overlay,
    workspaceWrapper(settings),
    {},
    platform,
  );
  const sections = [
    await planWorkspace(repository, settings, overlay, {
      component,
      recipients,
    }),
  ];
  if (
    wayToComponent(
      repository,
      source,
      loaded,
      backupsWrapper(settings),
      backups.component,
    )
  ) {
    sections.push(
      await planBackups(repository, settings, overlay, { app, recipients }),
    );
  }

  const missing = left.filter(file => !repository.kind(`${path}/${file}`));
  const shared = loaded.objects
    .filter(
      object => isSecret(object) && !isWithin(source.path, object.place.path),
    )
    .map(({ place }) => place.path);
  return [
    section([
      `${code(path)} is a copy of ${code(source.path)}. It runs on ${code(platform)} in the namespace ${code(namespace)}, and so has its own OpenTofu state.`,
      listed,
      ...(missing.length
        ? [
            `**Secrets are never copied.** Create the new environment's own for ${missing.map(code).join(', ')}.`,
          ]
        : []),
      ...(shared.length
        ? [
            `**Check:** both environments load the secrets in ${[...new Set(shared)].map(code).join(', ')}.`,
          ]
        : []),
      "Only the namespace and the HTTPRoutes' hostnames are adapted. Check the other copied values, such as URLs and volumes.",
    ]),
    ...sections,
    await describeExpected(repository, settings, overlay),
  ];
}

/**
 * The environment whose cluster and shared components a new one uses: its own
 * if it has them, the one that config puts on the same cluster, or the source's.
 */
function platformFor(
  repository: Repository,
  settings: LayoutSettings,
  overlay: Overlay,
  from: string,
): string {
  const { environment } = overlay;
  const componentOf = (platform: string): string =>
    wrapperNames(
      repository,
      settings,
      overlay,
      workspaceWrapper(settings),
      {},
      platform,
    ).component;
  const own = componentOf(environment);
  const hasComponent = (platform: string): boolean => {
    const component = componentOf(platform);
    return !isRemote(component) && repository.kind(component) !== undefined;
  };
  if (own !== componentOf(from) && hasComponent(environment))
    return environment;

  const clusterOf = (name: string): string | undefined =>
    settings.environments[name]?.cluster;
  const cluster = clusterOf(environment);
  if (!cluster || cluster === (clusterOf(from) ?? from)) return from;
  const peers = Object.keys(settings.environments).filter(
    name => clusterOf(name) === cluster,
  );
  return [...peers, cluster].find(hasComponent) ?? environment;
}
