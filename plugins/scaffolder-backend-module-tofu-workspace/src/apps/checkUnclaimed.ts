import { setImmediate } from 'node:timers/promises';
import { platformOf } from '../layout/findOverlay';
import { listOverlays, namespaceOf, type Overlay } from '../layout/Overlay';
import { loadOverlay } from '../onboarding/ensureWrapper';
import { routesOf } from '../onboarding/routes';
import { filesMentioning } from '../repository/filesMentioning';
import { isWithin } from '../repository/paths';
import { refusal, unlessRefused } from '../repository/refusal';
import type { Repository } from '../repository/Repository';

/**
 * Refuses a namespace that another overlay renders on the same cluster, which
 * would share its state, and a hostname that one serves anywhere.
 */
export async function checkUnclaimed(
  repository: Repository,
  overlay: Overlay,
  wanted: { namespace: string; platform: string; hostnames: string[] },
): Promise<void> {
  const { namespace, platform, hostnames } = wanted;
  // A variable can have another value in each cluster.
  const literal = hostnames.filter(hostname => !hostname.includes('$'));
  const mentions = literal.length
    ? await filesMentioning(
        repository,
        new RegExp(literal.join('|').replace(/[^\w|-]/g, '.')),
      )
    : [];
  // Loading every overlay's routes is slow, and mostly no other file has these names.
  const mayBeServed = mentions.some(path => !isWithin(overlay.path, path));

  for (const other of listOverlays(repository, overlay.pattern, overlay)) {
    if (other.path === overlay.path) continue;
    const isShared = unlessRefused(
      () =>
        namespaceOf(repository, other) === namespace &&
        platformOf(repository, other) === platform,
    );
    if (isShared) {
      throw refusal(
        other,
        `This renders the namespace "${namespace}" on ${platform} already, and two workspaces in one namespace would share their state. Choose another name.`,
      );
    }
    if (!mayBeServed) continue;
    await setImmediate();
    const routes = unlessRefused(() =>
      routesOf(loadOverlay(repository, other)),
    );
    for (const { manifest, hostnames: served } of routes ?? []) {
      const taken = served.find(hostname => literal.includes(hostname));
      if (taken) {
        throw refusal(
          manifest.place,
          `This route serves ${taken} already. Choose another name.`,
        );
      }
    }
  }
}
