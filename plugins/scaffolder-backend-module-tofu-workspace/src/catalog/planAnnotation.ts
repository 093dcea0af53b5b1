import { posix } from 'node:path';
import {
  NAMESPACE_ANNOTATION,
  namespaceTargetsOf,
} from 'backstage-plugin-tofu-workspace-common';
import type { Section } from '../changes/ChangeRecord';
import { code } from '../changes/markdown';
import { platformOf } from '../layout/findOverlay';
import { listOverlays, namespaceOf, type Overlay } from '../layout/Overlay';
import type { LayoutSettings } from '../layout/settings';
import { isWithin } from '../repository/paths';
import { refusal } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import type { YamlDocument } from '../yaml/parseYaml';
import { toYaml } from '../yaml/render';
import { setValue } from '../yaml/setValue';
import { keysAt, stringAt } from '../yaml/values';
import { findEntities, normalRef, refOf } from './entities';

export interface EntityInput {
  entityRef?: string;
  /** As the catalog has them, for an entity whose file is elsewhere. */
  annotations?: Record<string, string>;
}

/** Makes an entity name the overlay's namespace, or says which line would. */
export async function planAnnotation(
  repository: Repository,
  settings: LayoutSettings,
  overlay: Overlay,
  input: EntityInput,
): Promise<Section> {
  const section = (text: string): Section => ({
    id: `entity:${overlay.path}`,
    markdown: `### Catalog\n\n${text}`,
  });
  const file = await findEntity(repository, overlay, input.entityRef);
  const ref = file ? refOf(file) : input.entityRef;
  const entity = ref ? code(ref) : "the app's entity";
  const annotations = file ? annotationsOf(file) : (input.annotations ?? {});
  const value = annotationFor(repository, settings, overlay, annotations);

  if (!value) return section(`${entity} names this namespace already.`);
  if (file) {
    const keys = ['metadata', 'annotations', NAMESPACE_ANNOTATION];
    repository.write(file.path, setValue(file, keys, value));
    return section(`${entity} names this namespace, so its page shows it.`);
  }
  const source = annotations['backstage.io/managed-by-location'];
  const where = source ? ` (${code(source.replace(/^url:/, ''))})` : '';
  const line = toYaml({ [NAMESPACE_ANNOTATION]: value }).trim();
  return section(
    `**One step is left.** The file of ${entity}${where} is not in this repository. For the card to show this namespace, put this line under its ${code('metadata.annotations')}: ${code(line)}`,
  );
}

/** The annotation's new value, or `undefined` when the entity covers the overlay. */
function annotationFor(
  repository: Repository,
  settings: LayoutSettings,
  overlay: Overlay,
  annotations: Record<string, string>,
): string | undefined {
  const namespace = namespaceOf(repository, overlay);
  if (!namespace) {
    throw refusal(overlay, 'The overlay has no namespace. Set "namespace:".');
  }
  const targets = namespaceTargetsOf({
    apiVersion: '',
    kind: '',
    metadata: { name: '', annotations },
  });
  const platform = platformOf(repository, overlay);
  const environments = listOverlays(repository, overlay.pattern, overlay).map(
    ({ environment }) => environment,
  );
  const mapped =
    settings.environments[overlay.environment]?.cluster ??
    settings.environments[platform]?.cluster;
  const clusters = [...new Set(targets.flatMap(t => t.cluster ?? []))];
  // Without config, clusters are named for their environments, or there is only one.
  const cluster =
    mapped ??
    (clusters.length === 1 && !environments.includes(clusters[0])
      ? clusters[0]
      : platform);

  const isCovered = targets.some(
    t => t.namespace === namespace && (t.cluster ?? cluster) === cluster,
  );
  if (isCovered) return undefined;
  return [...targets, { namespace, cluster: clusters.length ? cluster : '' }]
    .map(t => (t.cluster ? `${t.cluster}/${t.namespace}` : t.namespace))
    .join(', ');
}

/** The entity with this ref or, without one, the Component that bears the app's name or lies in its folder. */
async function findEntity(
  repository: Repository,
  overlay: Overlay,
  entityRef?: string,
): Promise<YamlDocument | undefined> {
  const wanted = normalRef(entityRef || overlay.app);
  const entities = await findEntities(repository);
  const named = entities.filter(entity => refOf(entity) === wanted);
  if (named.length > 1) {
    throw refusal(
      named[1].placeOf(),
      `${named[0].path} declares ${wanted} too. Remove one of the two.`,
    );
  }
  if (named.length || entityRef) return named[0];

  const nearby = entities.filter(({ path, value }) => {
    const folder = posix.dirname(path);
    return (
      stringAt(value, 'kind') === 'Component' &&
      isWithin(folder, overlay.path) &&
      (folder.split('/').includes(overlay.app) ||
        !overlay.pattern.includes('{app}'))
    );
  });
  return nearby.length === 1 ? nearby[0] : undefined;
}

function annotationsOf({ value }: YamlDocument): Record<string, string> {
  const keys = ['metadata', 'annotations'];
  return Object.fromEntries(
    keysAt(value, ...keys).map(key => [
      key,
      stringAt(value, ...keys, key) ?? '',
    ]),
  );
}
