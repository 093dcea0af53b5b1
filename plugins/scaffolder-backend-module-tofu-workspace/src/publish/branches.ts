import { ConflictError, InputError, NotFoundError } from '@backstage/errors';
import type { Commit, GitHost, PullRequest } from './hosts/GitHost';

const MAX_ATTEMPTS = 100;

// The rules of git-check-ref-format.
const FORBIDDEN =
  /[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|(^|\/)\.|\.lock(\/|$)|^[-/]|[/.]$|^@?$/u;

export function assertBranchName(name: string): void {
  if (FORBIDDEN.test(name)) {
    throw new InputError(`${JSON.stringify(name)} is not a valid branch name.`);
  }
}

/** The branch to start from, which is the default one unless named. */
export async function resolveBase(
  host: GitHost,
  name: string | undefined,
): Promise<Commit['base']> {
  // Asked even for a named branch, so that a missing repository is called that.
  const { defaultBranch } = await host.describe();
  const branch = name || defaultBranch;
  assertBranchName(branch);
  const commitId = await host.headOf(branch);
  if (!commitId) {
    const { owner, repo } = host.address;
    throw new NotFoundError(
      `${owner}/${repo} has no branch "${branch}". ${branch === defaultBranch ? 'Is it empty?' : `Its default branch is "${defaultBranch}".`}`,
    );
  }
  return { branch, commitId };
}

/** The open pull request from `name`, or from a name that `unusedBranchName` made of it. */
export async function findOpenPullRequest(
  host: GitHost,
  baseBranch: string,
  name: string,
): Promise<PullRequest | undefined> {
  return (await host.openPullRequests(baseBranch)).find(
    ({ branch }) => branch === name || branch.replace(/_\d+$/, '') === name,
  );
}

/**
 * `name`, else `name_2` and so on. An existing branch is never reused: it may
 * hold someone's commits, or the only copy of a passphrase. No app's or
 * environment's name has an underscore, so these names are nobody else's.
 */
export async function unusedBranchName(
  host: GitHost,
  name: string,
): Promise<string> {
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const candidate = attempt === 1 ? name : `${name}_${attempt}`;
    if (!(await host.headOf(candidate))) {
      return candidate;
    }
  }
  throw new ConflictError(
    `The branches "${name}" to "${name}_${MAX_ATTEMPTS}" all exist. Delete those that are no longer needed.`,
  );
}
