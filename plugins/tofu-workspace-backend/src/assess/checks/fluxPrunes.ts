import type { CompositeFact } from '../../facts/kinds/composites';
import type { App } from '../App';
import { nameOf } from '../wording';
import { failed, passed, unknown, type Check, type Outcome } from './Check';

function outcomeOf(
  { flux, kustomization }: App,
  composite: CompositeFact,
): Outcome {
  if (!flux) {
    return failed(
      `Flux did not apply ${nameOf(composite)}, so removing it from Git would not delete it.`,
      'Bring it under a Flux Kustomization first.',
    );
  }
  if (composite.pruneExemption) {
    return failed(
      `${nameOf(composite)} is exempt from pruning by ${composite.pruneExemption}.`,
      'Take that label or annotation off, in Git and in the cluster.',
    );
  }
  if (!kustomization) {
    return unknown(
      'The Kustomization that applied it is not in this cluster.',
      'Ask the platform team what applies the app now.',
    );
  }
  if (kustomization.suspended) {
    return failed(
      'The Kustomization is suspended.',
      'Find out why, then resume it.',
    );
  }
  if (!kustomization.prunes) {
    return failed(
      'The Kustomization does not have prune on.',
      'Set spec.prune to true in the Kustomization.',
    );
  }
  if (kustomization.failure) {
    return failed(
      `The Kustomization is failing (${kustomization.failure}), so the cluster may be behind Git.`,
      'Fix that first.',
    );
  }
  return kustomization.reported
    ? passed('The Kustomization is running and prunes what leaves Git.')
    : unknown('The Kustomization has not reported a run.', 'Wait for Flux.');
}

export const fluxPrunes: Check = {
  code: 'flux-prunes',
  needs: ['composites', 'kustomizations'],
  when: 'workspace',
  run: app =>
    app.composite
      ? [
          {
            title: 'Flux will prune the workspace',
            ...outcomeOf(app, app.composite),
          },
        ]
      : [],
};
