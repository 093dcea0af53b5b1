import type { YamlDocument } from '../../yaml/parseYaml';
import { toYaml } from '../../yaml/render';
import { listAt, stringAt } from '../../yaml/values';
import type { WorkspaceKind } from '../../layout/readWorkspaceKind';

/**
 * Kustomize ignores the name of a patch that has a target, so ours are known by
 * theirs, which outlives any reformatting. They are in users' repositories: keep them.
 */
export const PATCH_NAMES = {
  stopJobs: 'retire-stop-backups',
  liftGuard: 'retire-lift-guard',
  destroy: 'retire-destroy',
};

const JOBS = ['backup', 'check', 'prune', 'archive', 'restore'];

export interface PatchEntry {
  target: { group?: string; kind: string };
  patch: string;
}

function entry(
  { apiVersion, kind }: Pick<WorkspaceKind, 'apiVersion' | 'kind'>,
  name: string,
  comment: string,
  fields: object,
): PatchEntry {
  return {
    // The group matters: Velero has a Schedule too.
    target: { group: apiVersion.split('/')[0], kind },
    patch:
      `# ${comment}\n${toYaml({ apiVersion, kind, metadata: { name }, ...fields })}`.trimEnd(),
  };
}

export function stopJobsPatch(): PatchEntry {
  return entry(
    { apiVersion: 'k8up.io/v1', kind: 'Schedule' },
    PATCH_NAMES.stopJobs,
    'Retiring: any job would fill an emptied bucket again.',
    { spec: Object.fromEntries(JOBS.map(job => [job, null])) },
  );
}

export function liftGuardPatch(workspace: WorkspaceKind): PatchEntry {
  return entry(
    workspace,
    PATCH_NAMES.liftGuard,
    'Retiring: OpenTofu may delete the buckets once they are empty.',
    workspace.guardField.reduceRight<object | false>(
      (inner, key) => ({ [key]: inner }),
      false,
    ) as object,
  );
}

export function destroyPatch(workspace: WorkspaceKind): PatchEntry {
  return entry(
    workspace,
    PATCH_NAMES.destroy,
    'Retiring: the workspace goes first, while its credentials still exist.',
    { $patch: 'delete' },
  );
}

/** The position of one of our patches in `patches`, or -1. */
export function indexOfPatch(
  kustomization: YamlDocument,
  name: string,
): number {
  const pattern = new RegExp(`\\bname["']?: *["']?${name}(?![\\w-])`);
  return listAt(kustomization.value, 'patches').findIndex(each =>
    pattern.test(stringAt(each, 'patch') ?? ''),
  );
}

/** How far Git has come. `partial` is what a hand edit of `prepared` leaves. */
export function progressOf(
  kustomization: YamlDocument,
): 'none' | 'partial' | 'prepared' | 'destroyed' {
  const has = (name: string): boolean => indexOfPatch(kustomization, name) >= 0;
  if (has(PATCH_NAMES.destroy)) {
    return 'destroyed';
  }
  const found = [PATCH_NAMES.stopJobs, PATCH_NAMES.liftGuard].filter(has);
  return (['none', 'partial', 'prepared'] as const)[found.length];
}
