import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { code } from '../changes/markdown';
import { ensureListed } from '../kustomize/ensureListed';
import {
  entriesOf,
  isKustomizationFile,
  readKustomization,
} from '../kustomize/Kustomization';
import type { Overlay } from '../layout/Overlay';
import { foldersAbove, isWithin, joinPath } from '../repository/paths';
import { refusal, unlessRefused } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { toYaml } from '../yaml/render';
import { Source } from '../yaml/Source';
import { keysAt, stringAt, valueAt } from '../yaml/values';
import { type Deployment, findDeployments } from './findDeployments';

export interface NewOverlay extends Overlay {
  namespace: string;
  /** Its name among the overlays of its cluster. */
  name: string;
  /** Set when the models run on another cluster: stands in for their environment in shared paths. */
  clusterFolder?: string;
}

// Each try reads every kustomization of the repository.
const MODELS_TRIED = 5;

// What says where and how a cluster's apps are applied, whichever app it is.
const ALWAYS_COPIED = ['interval', 'sourceRef', 'decryption', 'kubeConfig'];
const COPIED_IF_USUAL = [
  'retryInterval',
  'timeout',
  'wait',
  'serviceAccountName',
  'dependsOn',
  'postBuild',
];

/**
 * Has Flux pick an overlay up the way it picks up its models, the overlays on
 * the same cluster. Returns a line of Markdown on how.
 */
export async function listForFlux(
  repository: Repository,
  overlay: NewOverlay,
  models: Overlay[],
): Promise<string> {
  const all = await findDeployments(repository);
  const own = all.find(({ target }) => target === overlay.path);
  if (own) return `Flux applies it through ${code(own.place.path)}.`;

  const peers = all.filter(({ target, place }) =>
    models.some(
      model =>
        model.path === target &&
        canFollow(repository, place.path, overlay, model),
    ),
  );
  const peer =
    peers.find(({ value }) => valueAt(value, 'spec', 'decryption')) ?? peers[0];
  if (peer) {
    const model = models.find(({ path }) => path === peer.target)!;
    const path = counterpart(peer.place.path, overlay, model);
    const taken = all.find(
      ({ name, place }) =>
        name === overlay.name &&
        posix.dirname(place.path) === posix.dirname(path),
    );
    if (taken) {
      throw refusal(
        taken.place,
        `A Flux Kustomization is named ${overlay.name} already, and applies ${taken.target}. Choose another name.`,
      );
    }
    const isTrusted = peers.length > 1 || model.app === overlay.app;
    const text = deploymentText(overlay, peer, isTrusted ? peers : []);
    const file = addDeployment(repository, overlay, model, peer, text);
    return `Flux applies it through ${code(file)}, modelled on ${code(peer.name ?? peer.place.path)}.`;
  }

  for (const model of models.slice(0, MODELS_TRIED)) {
    const list = listLike(repository, overlay, model, model.path, overlay.path);
    if (list) return `Flux picks it up from ${code(list)}.`;
  }
  // Flux scans a folder without a kustomization for those below it.
  const scanned = foldersAbove(overlay.path);
  const end = scanned.findIndex(each => readKustomization(repository, each));
  const scanner = all.find(({ target }) =>
    scanned.slice(0, end < 0 ? undefined : end).includes(target),
  );
  return scanner
    ? `Flux finds it by scanning ${code(scanner.target)}.`
    : `**One step is left.** This repository does not show how Flux picks up apps there. Add a Flux Kustomization with ${code(`path: ./${overlay.path}`)}, ${code('prune: true')} and SOPS decryption.`;
}

function deploymentText(
  overlay: NewOverlay,
  peer: Deployment,
  usual: Deployment[],
): string {
  const field = (key: string, { value } = peer): unknown =>
    valueAt(value, 'spec', key);
  const copied = keysAt(peer.value, 'spec').filter(
    key =>
      ALWAYS_COPIED.includes(key) ||
      (COPIED_IF_USUAL.includes(key) &&
        usual.length > 0 &&
        usual.every(other => isDeepStrictEqual(field(key, other), field(key)))),
  );
  return toYaml({
    apiVersion: valueAt(peer.value, 'apiVersion'),
    kind: 'Kustomization',
    metadata: {
      name: overlay.name,
      namespace: stringAt(peer.value, 'metadata', 'namespace'),
    },
    spec: {
      path: `./${overlay.path}`,
      prune: true,
      targetNamespace: field('targetNamespace') ? overlay.namespace : undefined,
      ...Object.fromEntries(copied.map(key => [key, field(key)])),
    },
  });
}

/** In a file of its own where the model has one, else in the file that all share. */
function addDeployment(
  repository: Repository,
  overlay: NewOverlay,
  model: Overlay,
  { place }: Deployment,
  text: string,
): string {
  const path = counterpart(place.path, overlay, model);
  if (path === place.path) {
    const source = new Source(repository.read(path)!);
    const end = source.text.length;
    repository.write(path, source.insertLines(end, 0, `---\n${text}`));
  } else {
    repository.create(path, text);
    listLike(repository, overlay, model, place.path, path);
  }
  return path;
}

/** Lists `path` where `like` is listed, creating the per-app kustomizations on the way. */
function listLike(
  repository: Repository,
  overlay: NewOverlay,
  model: Overlay,
  like: string,
  path: string,
): string | undefined {
  const name = posix.basename(like);
  const list = repository
    .filesUnder('.')
    .filter(file => isKustomizationFile(file) && !isWithin(overlay.path, file))
    .filter(file => unlessRefused(() => repository.read(file))?.includes(name))
    .flatMap(
      file =>
        unlessRefused(() =>
          readKustomization(repository, posix.dirname(file)),
        ) ?? [],
    )
    .find(each =>
      unlessRefused(() => entriesOf(each, 'resources'))?.some(
        ({ target }) => target === like,
      ),
    );
  if (!list || !canFollow(repository, list.path, overlay, model))
    return undefined;

  const folder = counterpart(list.folder, overlay, model);
  const isNew = !readKustomization(repository, folder);
  if (isNew) {
    repository.create(
      joinPath(folder, 'kustomization.yaml'),
      toYaml({
        apiVersion: 'kustomize.config.k8s.io/v1beta1',
        kind: 'Kustomization',
      }),
    );
  }
  ensureListed(repository, folder, 'resources', path);
  return isNew
    ? listLike(repository, overlay, model, list.folder, folder)
    : readKustomization(repository, folder)!.path;
}

/** A model on another cluster helps only where this cluster has a folder like that of its file. */
function canFollow(
  repository: Repository,
  file: string,
  overlay: NewOverlay,
  model: Overlay,
): boolean {
  const folder = posix.dirname(file);
  return (
    !overlay.clusterFolder ||
    (!isWithin(model.path, folder) &&
      folder.split('/').includes(model.environment) &&
      repository.kind(counterpart(folder, overlay, model)) === 'directory')
  );
}

/** What a path that belongs to the model is for the new overlay. A shared path stays. */
function counterpart(
  path: string,
  overlay: NewOverlay,
  model: Overlay,
): string {
  if (isWithin(model.path, path)) {
    return overlay.path + path.slice(model.path.length);
  }
  const appFolder = foldersAbove(model.path).find(
    folder => posix.basename(folder) === model.app,
  );
  if (appFolder && isWithin(appFolder, path)) {
    const inside = path.slice(appFolder.length);
    return joinPath(posix.dirname(appFolder), overlay.app) + inside;
  }
  const steps = path.split('/');
  const at = steps.findLastIndex(step =>
    `-${step.replaceAll('.', '-')}-`.includes(`-${model.app}-`),
  );
  if (at >= 0) steps[at] = steps[at].replace(model.app, overlay.name);
  return steps
    .map(step =>
      step === model.environment ? (overlay.clusterFolder ?? step) : step,
    )
    .join('/');
}
