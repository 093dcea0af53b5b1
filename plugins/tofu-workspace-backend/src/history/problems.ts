import type { Assessment } from '../assess/Assessor';
import type { AppMemory } from './stored';

/** Something that an app's owners are told about. */
export interface Problem {
  holds(report: Assessment, memory: AppMemory): boolean;
  /** Stricter than "does not hold": a failed attempt at a fix is no new problem. */
  isOver(report: Assessment, memory: AppMemory): boolean;
  /** Follows the app's name. */
  title: string;
  /** Fixed, since a notification may be drawn as Markdown or sent as HTML mail. */
  description: string;
}

function hasLostGuard(memory: AppMemory): boolean {
  return memory.resources.some(resource => resource.guard === 'lost');
}

/** The keys are stored in the database. */
export const PROBLEMS: Record<string, Problem> = {
  failing: {
    holds: ({ status }) => status === 'failing',
    isOver: ({ status }) => status === 'ready' || status === 'absent',
    title: 'is failing',
    description:
      "Changes to the app's backup buckets and DNS records may not take effect. Its page in the portal shows the cause and the next step.",
  },
  stuck: {
    holds: ({ status }) => status === 'stuck',
    isOver: ({ status, deletion }) => status !== 'stuck' && !deletion,
    title: 'is stuck in deletion',
    description:
      "The deletion is failing or overdue. The app's page in the portal shows which buckets and records are at stake, and the way out.",
  },
  unguarded: {
    holds: ({ decommission }, memory) =>
      decommission.phase === 'active' && hasLostGuard(memory),
    isOver: (_, memory) => !hasLostGuard(memory),
    title: 'has lost the guard on its backup buckets',
    description:
      'The app is not being retired, yet nothing stops OpenTofu from trying to delete its buckets. Unless this is intended, set retainBuckets back to true.',
  },
};
