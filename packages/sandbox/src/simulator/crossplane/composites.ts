import {
  type CompositionInput,
  renderComposition,
} from '../../composition/renderComposition';
import { kinds } from '../../kubernetes/kinds';
import type { KubeObject } from '../../kubernetes/objects';
import { type Condition, condition, isTrue, observing } from '../conditions';
import { type Controller, ownedBy, type Pass } from '../Pass';
import { reportIfPaused } from './pause';
import { declarations, Poll } from './Poll';

/** HCL in this annotation of a TofuWorkspace is added to its module, as a richer Composition might. */
export const EXTRA_HCL = 'sandbox/extra-hcl';

const FINALIZER = 'composite.apiextensions.crossplane.io';
const RESOURCE_NAME = 'crossplane.io/composition-resource-name';
const TEMPLATE_PREFIX = 'gotemplating.fn.crossplane.io/';

type Render = (input: CompositionInput) => Promise<KubeObject[]>;

/** Plays Crossplane's reconciler of TofuWorkspaces. */
export function composites(): Controller {
  const render = rememberLast();
  const poll = new Poll();
  return async pass => {
    for (const composite of await pass.list(kinds.tofuWorkspace)) {
      if (await reportIfPaused(pass, composite)) continue;
      // Crossplane lets go at once, and leaves what it composed to the garbage collector.
      const alive = !composite.metadata.deletionTimestamp;
      await pass.setFinalizer(composite, FINALIZER, alive);
      if (!alive) continue;

      const input = await observe(pass, composite);
      if (poll.isPending(input)) {
        pass.retry = true;
        continue;
      }
      const conditions = await compose(pass, input, render).catch(error => {
        pass.retry = true;
        const message = `cannot compose resources: ${error.message}`;
        return [condition('Synced', false, 'ReconcileError', message)];
      });
      await pass.setStatus(
        composite,
        [
          ...conditions,
          condition('Responsive', true, 'WatchCircuitClosed'),
        ].map(each => observing(composite, each)),
      );
    }
  };
}

async function observe(
  pass: Pass,
  composite: KubeObject,
): Promise<CompositionInput> {
  const observed: Record<string, KubeObject> = {};
  for (const composed of composite.spec.crossplane?.resourceRefs ?? []) {
    const live = await pass.find(composed, composed.name);
    if (live) observed[live.metadata.annotations?.[RESOURCE_NAME] ?? ''] = live;
  }
  return {
    composite,
    observed,
    schedules: await pass.list(kinds.schedule),
    routes: await pass.list(kinds.httpRoute),
  };
}

async function compose(
  pass: Pass,
  input: CompositionInput,
  render: Render,
): Promise<Condition[]> {
  const { composite, observed } = input;
  const rendered = await render(input);
  const labels = { 'crossplane.io/composite': composite.metadata.name };
  const resourceRefs = rendered.map(({ apiVersion, kind, metadata }) => ({
    apiVersion,
    kind,
    name: metadata.name,
  }));
  await pass.patch(composite, {
    metadata: { labels },
    spec: {
      crossplane: { compositionRef: { name: 'tofu-workspace' }, resourceRefs },
    },
  });

  const unready: string[] = [];
  for (const object of structuredClone(rendered)) {
    const {
      [`${TEMPLATE_PREFIX}composition-resource-name`]: name,
      [`${TEMPLATE_PREFIX}ready`]: ready,
      ...annotations
    } = object.metadata.annotations ?? {};
    if (ready !== 'True') unready.push(name);
    if (object.kind === 'Workspace') {
      object.spec.forProvider.module +=
        composite.metadata.annotations?.[EXTRA_HCL] ?? '';
    }
    const otherOwners =
      observed?.[name]?.metadata.ownerReferences?.filter(
        owner => !owner.controller,
      ) ?? [];
    object.metadata = {
      name: object.metadata.name,
      labels: { ...object.metadata.labels, ...labels },
      annotations: { ...annotations, [RESOURCE_NAME]: name },
      ownerReferences: [...ownedBy(composite), ...otherOwners],
    };
    await pass.apply(object, 'crossplane');
  }
  return [
    condition('Synced', true, 'ReconcileSuccess'),
    unready.length === 0
      ? condition('Ready', true, 'Available')
      : condition(
          'Ready',
          false,
          'Creating',
          `Unready resources: ${unready.sort().join(', ')}`,
        ),
  ];
}

/** Helm is the costly part of a pass, so it runs only when its input has changed. */
function rememberLast(): Render {
  const last = new Map<
    unknown,
    { key: string; result: Promise<KubeObject[]> }
  >();
  return input => {
    const { composite, observed = {} } = input;
    const key = JSON.stringify([
      { ...composite.spec, crossplane: undefined },
      declarations(input),
      Object.keys(observed).filter(name => isTrue(observed[name], 'Ready')),
    ]);
    const { uid } = composite.metadata;
    if (last.get(uid)?.key !== key)
      last.set(uid, { key, result: renderComposition(input) });
    return last.get(uid)!.result;
  };
}
