import type { Fields } from './Fields';

/** The Flux Kustomization that applied an object. */
export interface FluxRef {
  name: string;
  namespace: string;
}

const FLUX = 'kustomize.toolkit.fluxcd.io';
const PRUNE_EXEMPTIONS = [
  [`${FLUX}/prune`, 'disabled'],
  [`${FLUX}/reconcile`, 'disabled'],
  [`${FLUX}/ssa`, 'ignore'],
];

export function readFluxRef(object: Fields): FluxRef | undefined {
  const name = object.label(`${FLUX}/name`);
  const namespace = object.label(`${FLUX}/namespace`);
  return name && namespace ? { name, namespace } : undefined;
}

/** The label or annotation that keeps Flux from pruning the object. */
export function readPruneExemption(object: Fields): string | undefined {
  return PRUNE_EXEMPTIONS.find(([key, value]) =>
    [object.label(key), object.annotation(key)].some(
      set => set?.toLowerCase() === value,
    ),
  )?.[0];
}

/** When anything but the status was last written, to tell how long a change has waited. */
export function readChangedAt(object: Fields): string | undefined {
  return object
    .list('metadata.managedFields')
    .filter(entry => !entry.string('subresource'))
    .map(entry => entry.time('time'))
    .concat(object.time('metadata.creationTimestamp'))
    .filter(time => time !== undefined)
    .sort()
    .at(-1);
}

/** Undefined without the condition, and while its status is Unknown. */
export function readCondition(
  object: Fields,
  type: string,
): boolean | undefined {
  const status = object.condition(type)?.string('status');
  return status === 'True' || status === 'False'
    ? status === 'True'
    : undefined;
}
