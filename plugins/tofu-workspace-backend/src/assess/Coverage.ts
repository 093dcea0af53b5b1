import type {
  Freshness,
  KindStatus,
} from 'backstage-plugin-tofu-workspace-common';
import type { ClusterView } from '../facts/ClusterView';
import type { Kinds, Topic } from '../facts/createKinds';
import type { ObjectFact } from '../facts/defineKind';

function isCurrent({ state }: KindStatus): boolean {
  return state === 'live' || state === 'not-installed';
}

const STATE_WORDS: Partial<Record<KindStatus['state'], string>> = {
  syncing: 'are still being read',
  stale: 'cannot be read at the moment',
  forbidden: 'may not be read by the portal',
};

/** What one app's evidence covers. Only where it is known does finding nothing mean that nothing is there. */
export class Coverage {
  readonly freshness: Freshness;
  /** The app's objects that could not be understood, as `<topic's kind> <name>`. */
  readonly unreadable: string[] = [];
  private readonly gaps = new Map<Topic, string>();

  constructor(
    kinds: Kinds,
    view: ClusterView,
    facts: Record<Topic, readonly (ObjectFact | undefined)[]>,
  ) {
    const problems: KindStatus[] = [];
    let asOf: string | undefined;
    for (const topic of Object.keys(kinds) as Topic[]) {
      for (const fact of facts[topic]) {
        if (fact?.malformed) {
          const object = `${topic === 'otherJobs' ? 'k8up job' : kinds[topic][0].kind} ${fact.name}`;
          this.unreadable.push(object);
          this.gaps.set(
            topic,
            `${object} has a field that the portal cannot read.`,
          );
        }
      }
      for (const { id, kind } of kinds[topic]) {
        const status = view.status(id);
        if (
          status.asOf &&
          status.state !== 'not-installed' &&
          (!asOf || status.asOf < asOf)
        ) {
          asOf = status.asOf;
        }
        if (!isCurrent(status)) {
          problems.push(status);
          this.gaps.set(topic, `${kind} objects ${STATE_WORDS[status.state]}.`);
        }
      }
    }
    this.freshness = { live: problems.length === 0, asOf, problems };
  }

  knows(...topics: Topic[]): boolean {
    return topics.every(topic => !this.gaps.has(topic));
  }

  /** Why one of the topics is not known. */
  gapIn(...topics: Topic[]): string | undefined {
    return topics.map(topic => this.gaps.get(topic)).find(Boolean);
  }

  /** Why the evidence as a whole falls short. */
  get gap(): string | undefined {
    return this.gapIn('workspaces', 'composites', ...this.gaps.keys());
  }
}
