import { accumulate } from '../../kustomize/accumulate';
import { kustomizationOf } from '../../kustomize/Kustomization';
import { formatPlace, refusal } from '../../repository/refusal';
import type { Repository } from '../../repository/Repository';
import { listAt, stringAt } from '../../yaml/values';
import type { StageRequest } from '../StageRequest';

/** Refuses unless a patch in the overlay reaches the assessed workspace, and no other. */
export function checkReach(
  repository: Repository,
  { stage, target, report, workspace }: StageRequest,
): void {
  const { overlay, others, references } = target;
  const including = references.including(overlay.path);
  const builtOn = others.find(({ path }) => including.includes(path));
  if (builtOn) {
    throw refusal(
      builtOn,
      `This builds on ${overlay.path}, and would be retired with it unassessed. Retire it first, or move what the two share into a base.`,
    );
  }

  // A bare "./" is usually the root of some other repository.
  const appliers = references.flux
    .filter(({ path }) => path !== '.' || references.isKustomization(path))
    .filter(({ path }) => references.applies(path, overlay.path));
  if (appliers.length > 1) {
    const places = appliers.map(each => formatPlace(each.document.placeOf()));
    throw refusal(
      overlay,
      `Several Flux Kustomizations apply this (${places.join(', ')}), and only the cluster "${report.cluster}" was assessed. Give each cluster an overlay of its own first.`,
    );
  }

  const { kind } = workspace;
  const kustomization = kustomizationOf(repository, overlay);
  const { objects, remote, missing } = accumulate(repository, kustomization);
  const isOpaque = remote.length + missing.length > 0;
  if (!isOpaque && !objects.some(object => object.kind === kind)) {
    throw refusal(
      kustomization,
      `This renders no ${kind}, so the one in the cluster comes from elsewhere. Check the repository, the branch and the environment.`,
    );
  }

  const reader = listAt(kustomization.value, 'replacements').findIndex(
    replacement => stringAt(replacement, 'source', 'kind') === kind,
  );
  if (stage === 'destroy' && reader >= 0) {
    throw refusal(
      kustomization.placeOf('replacements', reader),
      `This reads from the ${kind}, so the overlay would not build without it. Write the value out first.`,
    );
  }
}
