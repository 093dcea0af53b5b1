import { ClusterError } from '../cluster/ClusterError';
import type { ClusterView, Fact, KindDefinition } from '../facts/ClusterView';
import type { ApiClient } from './ApiClient';
import { ApiDiscovery, pathOf } from './ApiDiscovery';
import { idOf } from './FactStore';
import { describeFailure, type MirroredKind } from './MirroredKind';
import { Layer, OverlayView } from './OverlayView';

/** A lookup that finds more is a survey of the cluster, not something of one app's. */
const MAX_RELATED = 20;

/** How many references are followed in a row, as from composite to Workspace to ProviderConfig. */
const MAX_DEPTH = 4;

const NAMESPACE_NAME = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/;

interface Options {
  mirrored: ClusterView;
  kinds: MirroredKind[];
  client: ApiClient;
  namespace: string;
  rehearse?(view: ClusterView): void;
}

function isNamespaceKind({ group, plural }: KindDefinition): boolean {
  return group === '' && plural === 'namespaces';
}

/** Implements `Mirror.readNow`. */
export async function readNamespace(options: Options): Promise<ClusterView> {
  const { mirrored, client, namespace, rehearse } = options;
  const kinds = new Map(options.kinds.map(kind => [kind.definition.id, kind]));
  const layers = new Map(
    options.kinds.map(({ definition }) => [
      definition.id,
      new Layer(definition),
    ]),
  );
  const view = new OverlayView(mirrored, layers);
  const discovery = new ApiDiscovery(client);

  /** Leaves out a kind that is not live anyway, so that a dead cluster causes no wait. */
  async function attempt(
    kind: MirroredKind,
    read: (layer: Layer) => Promise<void>,
  ): Promise<void> {
    const { id } = kind.definition;
    const layer = layers.get(id)!;
    const status = view.status(id);
    try {
      if (status.state === 'live' || status.state === 'not-installed') {
        await read(layer);
      } else {
        // It must not turn live in this view when the mirror recovers.
        layer.status = status;
      }
    } catch (error) {
      const failure = describeFailure(
        kind.definition,
        ClusterError.from(error),
      );
      layer.status = { ...status, ...failure };
    }
  }

  async function readOne(
    { definition, location }: MirroredKind,
    layer: Layer,
    target: Fact,
  ): Promise<void> {
    const path = pathOf(location!, definition, target.namespace);
    const object = await client.get(
      `${path}/${encodeURIComponent(target.name)}`,
    );
    if (object) {
      await client.paced(() => layer.fresh.put(idOf(target), object));
    }
    layer.ids.add(idOf(target));
  }

  async function readOwn(kind: MirroredKind, layer: Layer): Promise<void> {
    const { definition, location } = kind;
    if (!location) {
      if (await discovery.locate(definition)) {
        throw new ClusterError(
          'other',
          `${definition.id} was installed a moment ago, and is not read yet.`,
        );
      }
    } else if (isNamespaceKind(definition)) {
      await readOne(kind, layer, { name: namespace });
    } else if (location.namespaced) {
      await client.list(pathOf(location, definition, namespace), object =>
        layer.fresh.put(idOf(object.metadata), object),
      );
      layer.namespace = namespace;
    }
  }

  /** What `rehearse` looks up that has not been read anew. */
  function findRelated(): { kindId: string; fact: Fact }[] {
    const related = new Map<Fact, string>();
    rehearse?.({
      cluster: view.cluster,
      status: kindId => view.status(kindId),
      all: kindId => view.all(kindId),
      lookup(kindId, key) {
        const facts = view.lookup(kindId, key);
        const unread = facts.filter(fact => !layers.get(kindId)!.covers(fact));
        if (unread.length <= MAX_RELATED) {
          unread.forEach(fact => related.set(fact, kindId));
        }
        return facts;
      },
    });
    return [...related]
      .map(([fact, kindId]) => ({ kindId, fact }))
      .filter(({ kindId }) => view.status(kindId).state === 'live');
  }

  // No such namespace can exist, and a name such as ".." would change the path.
  if (!NAMESPACE_NAME.test(namespace)) {
    return view;
  }
  await Promise.all(
    options.kinds.map(kind => attempt(kind, layer => readOwn(kind, layer))),
  );
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const related = findRelated();
    if (related.length === 0) {
      break;
    }
    await Promise.all(
      related.map(({ kindId, fact }) => {
        const kind = kinds.get(kindId)!;
        return attempt(kind, layer => readOne(kind, layer, fact));
      }),
    );
  }
  return view;
}
