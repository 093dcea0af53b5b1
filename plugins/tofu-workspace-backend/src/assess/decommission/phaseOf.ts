import type { DecommissionPhase } from 'backstage-plugin-tofu-workspace-common';
import type { App } from '../App';
import { hasBuckets, writersOf } from '../resources/writers';
import { isAbsent } from '../Situation';

export function phaseOf(app: App): DecommissionPhase {
  if (!app.coverage.knows('composites', 'workspaces')) {
    return 'unknown';
  }
  if (isAbsent(app)) {
    return 'no-workspace';
  }
  if (app.deletingSince) {
    return 'destroying';
  }
  if (app.composite?.retainBuckets !== false || !hasBuckets(app)) {
    return 'active';
  }
  if (!app.coverage.knows('schedules')) {
    return 'unknown';
  }
  return writersOf(app).some(schedule => schedule.hasJobs)
    ? 'active'
    : 'prepared';
}
