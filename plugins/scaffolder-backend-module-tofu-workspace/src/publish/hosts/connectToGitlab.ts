import type { GitLabIntegrationConfig } from '@backstage/integration';
import { operationOf } from '../operationOf';
import type { Access, GitHost, PullRequest } from './GitHost';
import { HostApi } from './HostApi';
import type { RepositoryAddress } from './parseRepositoryAddress';

interface MergeRequest {
  iid: number;
  web_url: string;
  source_branch: string;
  source_project_id: number;
  target_project_id: number;
}

function toPullRequest(request: MergeRequest): PullRequest {
  return {
    number: request.iid,
    url: request.web_url,
    branch: request.source_branch,
  };
}

export function connectToGitlab(
  address: RepositoryAddress,
  config: GitLabIntegrationConfig,
  { token = config.token, author, signal }: Access,
): GitHost {
  const project = `${address.owner}/${address.repo}`;
  const api = new HostApi({
    url: `${config.apiBaseUrl}/projects/${encodeURIComponent(project)}`,
    authorization: token && `Bearer ${token}`,
    signal,
  });

  return {
    address,
    cloneAuth: { username: 'oauth2', password: token ?? '' },

    async describe() {
      const found = await api.get<{ default_branch: string; web_url: string }>(
        '',
      );
      return {
        defaultBranch: found.default_branch,
        webUrl: found.web_url,
        cloneUrl: `${config.baseUrl}/${project}.git`,
      };
    },

    async headOf(branch) {
      const found = await api.find<{ commit: { id: string } }>(
        `/repository/branches/${encodeURIComponent(branch)}`,
      );
      return found?.commit.id;
    },

    async blobIdOf(path, commitId) {
      const found = await api.find<{ blob_id: string }>(
        `/repository/files/${encodeURIComponent(path)}`,
        { ref: commitId },
      );
      return found?.blob_id;
    },

    async openPullRequests(baseBranch) {
      const requests = await api.list<MergeRequest>('/merge_requests', {
        state: 'opened',
        target_branch: baseBranch,
        per_page: '100',
      });
      return requests
        .filter(each => each.source_project_id === each.target_project_id)
        .map(toPullRequest);
    },

    writer: {
      async commit({ base, branch, message, files }) {
        await api.post('/repository/commits', {
          branch,
          // The commit whose files were compared, not the branch as it is by now.
          start_sha: base.commitId,
          commit_message: message,
          author_name: author?.name,
          author_email: author?.email,
          actions: files.map(file => ({
            action: operationOf(file),
            file_path: file.path,
            ...(file.content && {
              encoding: 'base64',
              content: file.content.toString('base64'),
            }),
          })),
        });
      },
      async openPullRequest({ baseBranch, branch, title, description }) {
        return toPullRequest(
          await api.post<MergeRequest>('/merge_requests', {
            target_branch: baseBranch,
            source_branch: branch,
            title,
            description,
          }),
        );
      },
    },
  };
}
