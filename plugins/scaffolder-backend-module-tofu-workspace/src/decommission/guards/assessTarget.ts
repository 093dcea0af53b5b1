import {
  ConflictError,
  NotAllowedError,
  NotFoundError,
  ResponseError,
  ServiceUnavailableError,
} from '@backstage/errors';
import type {
  AppReport,
  TofuWorkspaceApi,
  VerdictResponse,
} from 'backstage-plugin-tofu-workspace-common';
import { fluxPath } from '../References';
import type { Target } from '../Target';

type Backend = Pick<TofuWorkspaceApi, 'getVerdict'>;

/** A `ResponseError`'s own message holds only the status. */
function explain(error: unknown): never {
  if (!(error instanceof ResponseError)) {
    throw new ServiceUnavailableError(
      'The tofu-workspace backend gave no verdict',
      error,
    );
  }
  const { message } = error.cause;
  switch (error.statusCode) {
    case 403:
      throw new NotAllowedError(message);
    case 409:
      throw new ConflictError(message);
    case 404:
      throw new NotFoundError(
        `${message} (Is the tofu-workspace backend plugin installed?)`,
      );
    default:
      throw new ServiceUnavailableError(
        `The tofu-workspace backend gave no verdict: ${message}`,
      );
  }
}

/** A cluster that config or its name ties to the overlay's own environment always wins. */
async function askBackend(
  backend: Backend,
  { overlay, namespace, hostEnvironment }: Target,
): Promise<VerdictResponse & { isGuess: boolean }> {
  const ask = (environment: string): Promise<VerdictResponse> =>
    backend.getVerdict({ environment, namespace }).catch(explain);
  try {
    const own = await ask(overlay.environment);
    if (own.matchedBy !== 'only' || !hostEnvironment) {
      return { ...own, isGuess: own.matchedBy === 'only' };
    }
  } catch (error) {
    if (!hostEnvironment || !(error instanceof ConflictError)) {
      throw error;
    }
  }
  return { ...(await ask(hostEnvironment)), isGuess: true };
}

/** A fresh, live report that is known to be about this overlay. */
export async function assessTarget(
  backend: Backend,
  target: Target,
): Promise<AppReport> {
  const { overlay, namespace, others, references } = target;
  const setCluster = `Set tofuWorkspace.environments.${overlay.environment}.cluster in the portal's config.`;
  const several = `The app has other environments (${others.map(other => other.path).join(', ')})`;
  if (others.length > 0 && !overlay.pattern.includes('{environment}')) {
    throw new ConflictError(
      `${several}, and nothing shows that ${overlay.path} is "${overlay.environment}". Give the name of its folder as the environment.`,
    );
  }

  const { report, matchedBy, isGuess } = await askBackend(backend, target);
  const { cluster, freshness, flux } = report;
  if (report.namespace !== namespace) {
    throw new ConflictError(
      `${overlay.path} renders the namespace "${namespace}", but "${report.namespace}" was assessed.`,
    );
  }
  if (!freshness.live) {
    const kinds = freshness.problems.map(
      ({ kind, state }) => `${kind} is ${state}`,
    );
    throw new ServiceUnavailableError(
      `The portal's view of the cluster "${cluster}" is not live (${kinds.join(', ')}), and nothing is retired on old evidence. Try again once it is.`,
    );
  }
  if (matchedBy === 'only' && others.length > 0) {
    throw new ConflictError(
      `${several}, and nothing says which of them runs on "${cluster}", the only cluster that the portal reads. ${setCluster}`,
    );
  }
  // In the wrong cluster, the workspace would look destroyed.
  if (isGuess && report.namespaceExists !== true) {
    throw new ConflictError(
      `The cluster "${cluster}" does not show the namespace "${namespace}", so ${overlay.path} seems to run elsewhere. ${setCluster}`,
    );
  }
  if (
    flux?.path !== undefined &&
    !references.applies(fluxPath(flux.path), overlay.path)
  ) {
    throw new ConflictError(
      `In the cluster "${cluster}", Flux applies "${namespace}" from ${flux.path}, which does not include ${overlay.path}. Check the repository, the branch and the environment.`,
    );
  }
  return report;
}
