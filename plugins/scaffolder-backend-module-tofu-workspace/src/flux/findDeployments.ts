import { type Manifest, readManifests } from '../kustomize/accumulate';
import { filesMentioning } from '../repository/filesMentioning';
import { joinPath } from '../repository/paths';
import { unlessRefused } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { stringAt } from '../yaml/values';

/** A Flux Kustomization, and the folder that it applies. */
export interface Deployment extends Manifest {
  target: string;
}

const FLUX_GROUP = /kustomize\.toolkit\.fluxcd\.io\/v/;

export function isDeployment({ kind, value }: Manifest): boolean {
  return (
    kind === 'Kustomization' &&
    FLUX_GROUP.test(stringAt(value, 'apiVersion') ?? '')
  );
}

export async function findDeployments(
  repository: Repository,
): Promise<Deployment[]> {
  return (await filesMentioning(repository, FLUX_GROUP))
    .flatMap(path => unlessRefused(() => readManifests(repository, path)) ?? [])
    .filter(isDeployment)
    .map(manifest => ({
      ...manifest,
      target: joinPath('.', stringAt(manifest.value, 'spec', 'path') ?? '.'),
    }));
}
