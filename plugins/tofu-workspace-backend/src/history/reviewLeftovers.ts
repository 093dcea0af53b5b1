import type { Bucket } from 'backstage-plugin-tofu-workspace-common';
import { setImmediate } from 'node:timers/promises';
import type { ProbeResult } from '../facts/ProbeResults';
import type { Probes, ProbeTargets } from '../probes/Probes';
import { type HistoryStore, PAGE_SIZE } from './HistoryStore';
import type { Pass } from './Recorder';
import { sameResource } from './resources';
import type { StoredLeftover } from './stored';
import { within } from './within';

const MAX_URGENT = 10;
const PROBE_WAIT_MS = 5_000;

/** Drops the leftovers that are managed again or gone, and confirms those still there. */
export async function reviewLeftovers(
  store: HistoryStore,
  probes: Probes,
  { managed }: Pass,
  signal: AbortSignal,
): Promise<void> {
  const open: StoredLeftover[] = [];
  const urgent: StoredLeftover[] = [];
  const all = [...(await store.leftovers()).values()].flat();

  await inSlices(all, signal, async leftover => {
    const { id, resource } = leftover;
    if (
      managed.get(resource.name)?.some(each => sameResource(each, resource))
    ) {
      await store.deleteLeftover(id);
      return;
    }
    open.push(leftover);
    if (urgent.length < MAX_URGENT && isUrgent(leftover, probes)) {
      urgent.push(leftover);
    } else {
      // A later pass reads the answer.
      probes.renew(targetsOf([leftover]), 'background');
    }
  });
  // Waiting spares a clean decommission from being listed for one interval.
  await within(PROBE_WAIT_MS, probes.renew(targetsOf(urgent), 'viewed'));

  await inSlices(open, signal, async leftover => {
    const { id, since, confirmedAt } = leftover;
    const answer = answerFor(leftover, probes);
    // An answer from before the workspace let go, or before another replica's, is no news.
    if (!('at' in answer) || answer.at < (confirmedAt ?? since)) {
      return;
    }
    if (answer.state === 'missing') {
      await store.deleteLeftover(id);
    } else if (answer.state === 'found' && answer.at !== confirmedAt) {
      await store.confirmLeftover(id, answer.at);
    }
  });
}

/** A new leftover is the likeliest to be cleaned up, so the checks thin out with its age. */
function isUrgent(leftover: StoredLeftover, probes: Probes): boolean {
  const answer = answerFor(leftover, probes);
  if (!('at' in answer)) {
    return answer.state === 'pending';
  }
  const ageOf = (time: string): number => Date.now() - Date.parse(time);
  return ageOf(answer.at) > ageOf(leftover.since) / 10;
}

function answerFor(
  leftover: StoredLeftover,
  probes: Probes,
): ProbeResult<object> {
  const { buckets, dnsRecords } = targetsOf([leftover]);
  if (buckets[0]) {
    return probes.bucket(buckets[0]);
  }
  return dnsRecords[0]
    ? probes.dnsRecord(dnsRecords[0])
    : { state: 'unconfigured' };
}

function targetsOf(leftovers: StoredLeftover[]): ProbeTargets {
  const resources = leftovers.map(leftover => leftover.resource);
  return {
    buckets: resources
      .filter(({ type }) => type === 'bucket')
      .map(each => ({ ...each, store: each.store as Bucket['store'] })),
    dnsRecords: resources.filter(
      ({ type, output }) => type === 'dns-record' && !output,
    ),
  };
}

async function inSlices(
  leftovers: StoredLeftover[],
  signal: AbortSignal,
  visit: (leftover: StoredLeftover) => Promise<void>,
): Promise<void> {
  for (const [index, leftover] of leftovers.entries()) {
    if (index % PAGE_SIZE === 0) {
      await setImmediate();
      signal.throwIfAborted();
    }
    await visit(leftover);
  }
}
