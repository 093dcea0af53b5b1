import { platformOf } from '../layout/findOverlay';
import { listOverlays, namespaceOf, type Overlay } from '../layout/Overlay';
import { loadOverlay } from '../onboarding/ensureWrapper';
import { routesOf } from '../onboarding/routes';
import { refusal, unlessRefused } from '../repository/refusal';
import type { Repository } from '../repository/Repository';

/**
 * Refuses a namespace that another overlay renders on the same cluster, which
 * would share its state, and a hostname that one serves anywhere.
 */
export function checkUnclaimed(
  repository: Repository,
  overlay: Overlay,
  wanted: { namespace: string; platform: string; hostnames: string[] },
): void {
  const { namespace, platform, hostnames } = wanted;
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
    const routes = unlessRefused(() =>
      routesOf(loadOverlay(repository, other)),
    );
    for (const { manifest, hostnames: served } of routes ?? []) {
      // A variable can have another value in each cluster.
      const taken = served.find(h => hostnames.includes(h) && !h.includes('$'));
      if (taken) {
        throw refusal(
          manifest.place,
          `This route serves ${taken} already. Choose another name.`,
        );
      }
    }
  }
}
