import { isDeepStrictEqual } from 'node:util';
import type { Assessment } from '../assess/Assessor';
import { followProblems } from './followProblems';
import { followResources } from './followResources';
import { followState } from './followState';
import type { Observation, Step } from './Step';
import type { AppMemory } from './stored';

/** A step, and what the recorder has to do about it. */
export interface Outcome extends Step {
  changed: boolean;
  /** The problems to tell the owners about. */
  due: string[];
}

/** Only a current and definite report may change what is remembered. */
export function isTrustworthy(report: Assessment): boolean {
  return report.freshness.live && report.status !== 'unknown';
}

/**
 * Compares an app with what is remembered of it. Pure. Undefined when the
 * observation says nothing.
 */
export function advance(
  before: AppMemory | undefined,
  seen: Observation,
): Outcome | undefined {
  const { report, at } = seen;
  const { status, statusReason, freshness } = report;
  if (before ? isBehind(before, seen) : status === 'absent') {
    return undefined;
  }
  const memory: AppMemory = before
    ? copyOf(before)
    : {
        format: 1,
        status,
        changedAt: at,
        resources: [],
        suffixChanges: [],
        episodes: {},
      };
  const step: Step = { memory, events: [], abandoned: [] };

  if (memory.status !== status) {
    const text = `Changed from ${memory.status} to ${status}. ${statusReason}`;
    step.events.push({ type: 'status-changed', text });
    if (memory.status === 'absent' && seen.leftovers.length === 0) {
      // The earlier workspace left nothing that its state could be needed for.
      memory.state = undefined;
    }
    memory.status = status;
  }
  followState(step, seen);
  followResources(step, seen);
  const due = followProblems(step, seen, !before && seen.isBaseline);

  if (!before) {
    const text = `First seen as ${status}. ${statusReason}`;
    step.events = [{ type: 'first-seen', text }];
  }
  // The trip through JSON drops fields that are undefined, as storing does.
  const changed = !isDeepStrictEqual(copyOf(memory), before && copyOf(before));
  if (changed) {
    memory.changedAt = at;
    memory.asOf = freshness.asOf;
  }
  return { ...step, changed, due };
}

/** Replicas take turns, and one whose watch lags must not undo another's record. */
function isBehind({ asOf }: AppMemory, { report, at }: Observation): boolean {
  const recorded = Date.parse(asOf ?? '');
  // A time in the future came from a wrong clock, and would block for as long.
  return (
    recorded <= Date.parse(at) &&
    Date.parse(report.freshness.asOf ?? '') < recorded
  );
}

function copyOf(memory: AppMemory): AppMemory {
  return JSON.parse(JSON.stringify(memory));
}
