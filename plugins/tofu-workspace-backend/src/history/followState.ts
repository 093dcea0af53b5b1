import { endpointKey } from '../probes/endpointKey';
import type { Observation, Step } from './Step';
import type { StoredState } from './stored';

/** How long a move stays a finding although the app is ready. */
export const STATE_MOVE_DAYS = 7;

const FIELDS = ['backend', 'endpoint', 'bucket', 'path'] as const;

/** Such as `s3://states/env:/wiki/state.tfstate at fsn1.your-objectstorage.com`. */
export function describeState(state: StoredState): string {
  const { backend, endpoint, bucket, path } = state;
  const place = [bucket, path].filter(Boolean).join('/');
  if (!place) {
    return `the ${backend ?? 'unknown'} backend`;
  }
  return `${backend ? `${backend}://` : ''}${place}${endpoint ? ` at ${endpoint}` : ''}`;
}

/** Follows where the OpenTofu state is kept. */
export function followState(step: Step, seen: Observation): void {
  const { memory, events } = step;
  const { report, at } = seen;

  if (report.status === 'absent') {
    memory.stateMove = undefined;
    return;
  }
  if (report.workspace && report.state) {
    const { backend, endpoint, bucket, path } = report.state;
    const before = memory.state ?? {};
    const current: StoredState = {
      backend,
      endpoint: endpoint && endpointKey(endpoint),
      bucket,
      path,
    };
    if (differs(before, current)) {
      const text = `The state moved from ${describeState(before)} to ${describeState(current)}.`;
      events.push({ type: 'state-moved', text });
      const from = memory.stateMove?.from ?? before;
      memory.stateMove = differs(from, current) ? { from, at } : undefined;
      memory.state = current;
    } else {
      memory.state = Object.fromEntries(
        FIELDS.map(field => [field, current[field] ?? before[field]]),
      );
    }
  }
  const ageMs = Date.parse(at) - Date.parse(memory.stateMove?.at ?? at);
  if (report.status === 'ready' && ageMs >= STATE_MOVE_DAYS * 86_400_000) {
    memory.stateMove = undefined;
  }
}

/** A part that cannot be resolved on either side is no evidence of a move. */
function differs(a: StoredState, b: StoredState): boolean {
  return FIELDS.some(field => a[field] && b[field] && a[field] !== b[field]);
}
