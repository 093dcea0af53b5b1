import { ConflictError } from '@backstage/errors';
import { blobIdOf } from '../changes/ChangeRecord';
import {
  assertBranchName,
  findOpenPullRequest,
  resolveBase,
  unusedBranchName,
} from './branches';
import type { Commit, FileChange, GitHost, PullRequest } from './hosts/GitHost';

export type PullRequestPlan = { base: Commit['base'] } & (
  | { next: 'open'; branch: string; files: FileChange[] }
  | { next: 'reuse'; pullRequest: PullRequest }
  | { next: 'nothing' }
);

/** The files that the base does not already hold as they should be. */
async function compareWithBase(
  host: GitHost,
  base: Commit['base'],
  files: FileChange[],
): Promise<FileChange[]> {
  const pending: FileChange[] = [];
  const overtaken: string[] = [];
  // One at a time: GitHub's secondary rate limit punishes parallel requests.
  for (const file of files) {
    const current = await host.blobIdOf(file.path, base.commitId);
    if (current === (file.content && blobIdOf(file.content))) {
      continue;
    }
    if (current === file.baseBlobId) {
      pending.push(file);
    } else {
      overtaken.push(file.path);
    }
  }
  if (overtaken.length > 0) {
    throw new ConflictError(
      `${overtaken.join(', ')} changed on "${base.branch}" after the repository was fetched. Nothing was written. Run the template again to start from the new version.`,
    );
  }
  return pending;
}

/** Decides, by reading alone, what publishing these files comes to. */
export async function planPullRequest(
  host: GitHost,
  input: { branchName: string; targetBranchName?: string },
  changes: FileChange[],
): Promise<PullRequestPlan> {
  assertBranchName(input.branchName);
  const base = await resolveBase(host, input.targetBranchName);
  if (changes.length === 0) {
    return { base, next: 'nothing' };
  }

  // A rerun has made other secrets than the ones under review, so it must not update them.
  const open = await findOpenPullRequest(host, base.branch, input.branchName);
  if (open) {
    return { base, next: 'reuse', pullRequest: open };
  }

  const files = await compareWithBase(host, base, changes);
  if (files.length === 0) {
    return { base, next: 'nothing' };
  }
  const branch = await unusedBranchName(host, input.branchName);
  return { base, next: 'open', branch, files };
}

/** One line for the task's log. */
export function describePlan(plan: PullRequestPlan): string {
  if (plan.next === 'reuse') {
    return `${plan.pullRequest.url} is already open, and stays as it is. Close it to start over.`;
  }
  return plan.next === 'open'
    ? `${plan.files.length} file(s) differ from "${plan.base.branch}". They go to the new branch "${plan.branch}".`
    : `"${plan.base.branch}" needs no change, so no pull request is opened.`;
}
