import type { KubeObject } from '../kubernetes/objects';

export interface Condition {
  type: string;
  status: 'True' | 'False' | 'Unknown';
  reason: string;
  message?: string;
  observedGeneration?: number;
  lastTransitionTime?: string;
}

export function conditionOf(
  object: KubeObject | undefined,
  type: string,
): Condition | undefined {
  return object?.status?.conditions?.find(
    (each: Condition) => each.type === type,
  );
}

export function isTrue(object: KubeObject | undefined, type: string): boolean {
  return conditionOf(object, type)?.status === 'True';
}

export function condition(
  type: string,
  holds: boolean,
  reason: string,
  message?: string,
): Condition {
  return {
    type,
    status: holds ? 'True' : 'False',
    reason,
    ...(message && { message }),
  };
}

/** Marks a condition as being about the object's present generation. */
export function observing(object: KubeObject, subject: Condition): Condition {
  return { ...subject, observedGeneration: object.metadata.generation };
}

export function now(): string {
  return new Date().toISOString().replace(/\.\d+Z$/, 'Z');
}

/** Replaces conditions of the same type. One that says nothing new keeps its time. */
export function mergeConditions(
  existing: Condition[] = [],
  updates: Condition[],
): Condition[] {
  const byType = new Map(existing.map(each => [each.type, each]));
  for (const update of updates) {
    const old = byType.get(update.type);
    const same =
      old?.status === update.status &&
      old.reason === update.reason &&
      old.message === update.message;
    const lastTransitionTime = same ? old.lastTransitionTime : now();
    byType.set(update.type, { ...update, lastTransitionTime });
  }
  return [...byType.values()];
}
