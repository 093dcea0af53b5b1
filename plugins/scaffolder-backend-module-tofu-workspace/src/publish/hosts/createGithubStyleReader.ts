import type { PullRequest, RepositoryReader } from './GitHost';
import { encodePath, type HostApi } from './HostApi';

interface Side {
  ref: string;
  /** Null once a fork is deleted. */
  repo: { id: number } | null;
}

export interface GithubStylePull {
  number: number;
  html_url: string;
  head: Side;
  base: Side;
}

export function toPullRequest(pull: GithubStylePull): PullRequest {
  return { number: pull.number, url: pull.html_url, branch: pull.head.ref };
}

/** Reads GitHub, and Gitea, whose API follows GitHub's. */
export function createGithubStyleReader(api: HostApi): RepositoryReader {
  return {
    async describe() {
      const repository = await api.get<{
        default_branch: string;
        html_url: string;
        clone_url: string;
      }>('');
      return {
        defaultBranch: repository.default_branch,
        webUrl: repository.html_url,
        cloneUrl: repository.clone_url,
      };
    },

    async headOf(branch) {
      const found = await api.find<{ commit: { sha?: string; id?: string } }>(
        `/branches/${encodePath(branch)}`,
      );
      return found?.commit.sha ?? found?.commit.id;
    },

    async blobIdOf(path, commitId) {
      const found = await api.find<{ sha: string } | unknown[]>(
        `/contents/${encodePath(path)}`,
        { ref: commitId },
      );
      return Array.isArray(found) ? 'a folder' : found?.sha;
    },

    async openPullRequests(baseBranch) {
      const pulls = await api.list<GithubStylePull>('/pulls', {
        state: 'open',
        // GitHub's name for the page size, then Gitea's.
        per_page: '100',
        limit: '100',
      });
      return pulls
        .filter(
          ({ head, base }) =>
            base.ref === baseBranch && head.repo?.id === base.repo?.id,
        )
        .map(toPullRequest);
    },
  };
}
