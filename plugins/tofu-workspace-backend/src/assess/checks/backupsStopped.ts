import type { App } from '../App';
import { hasBuckets, writersOf } from '../resources/writers';
import { listOf } from '../wording';
import { failed, passed, type Check, type Outcome } from './Check';

function outcomeOf(app: App): Outcome {
  const scheduled = writersOf(app).filter(schedule => schedule.hasJobs);
  if (scheduled.length) {
    return failed(
      `Jobs are scheduled by ${listOf(scheduled.map(({ name }) => name))}, as they should be while the app is in use.`,
      'To retire the app, start with the prepare pull request. Any job would fill an emptied bucket again.',
    );
  }
  const running = app.jobs.filter(job => job.result === 'running');
  return running.length
    ? failed(
        `k8up has not finished ${listOf(running.map(({ name }) => name))}.`,
        'Wait for it. Delete a job that hangs.',
      )
    : passed('No job is scheduled, and none is running.');
}

export const backupsStopped: Check = {
  code: 'backups-stopped',
  needs: ['schedules', 'backups', 'otherJobs'],
  when: 'destroy',
  run: app =>
    hasBuckets(app)
      ? [{ title: 'Backups have stopped', ...outcomeOf(app) }]
      : [],
};
