import {
  getGiteaRequestOptions,
  type GiteaIntegrationConfig,
} from '@backstage/integration';
import { operationOf } from '../operationOf';
import {
  createGithubStyleReader,
  toPullRequest,
  type GithubStylePull,
} from './createGithubStyleReader';
import type { Access, GitHost } from './GitHost';
import { HostApi } from './HostApi';
import type { RepositoryAddress } from './parseRepositoryAddress';

export function connectToGitea(
  address: RepositoryAddress,
  config: GiteaIntegrationConfig,
  { token, author, signal }: Access,
): GitHost {
  const path = `${address.owner}/${address.repo}`;
  const account = token
    ? { ...config, username: undefined, password: token }
    : config;
  const api = new HostApi({
    url: `${config.baseUrl}/api/v1/repos/${path}`,
    authorization: getGiteaRequestOptions(account).headers?.Authorization,
    signal,
  });
  const reader = createGithubStyleReader(api);

  return {
    ...reader,
    address,
    cloneAuth: {
      username: account.username ?? 'token',
      password: account.password ?? '',
    },
    async describe() {
      // Gitea reports its public address, which the portal may not reach.
      const cloneUrl = `${config.baseUrl}/${path}.git`;
      return { ...(await reader.describe()), cloneUrl };
    },
    writer: {
      async commit({ base, branch, message, files }) {
        await api.post('/contents', {
          branch: base.branch,
          new_branch: branch,
          message,
          author,
          files: files.map(file => ({
            operation: operationOf(file),
            path: file.path,
            content: file.content?.toString('base64'),
            // Gitea refuses the commit if the file is no longer this blob.
            sha: file.baseBlobId,
          })),
        });
      },
      async openPullRequest({ baseBranch, branch, title, description }) {
        return toPullRequest(
          await api.post<GithubStylePull>('/pulls', {
            base: baseBranch,
            head: branch,
            title,
            body: description,
          }),
        );
      },
    },
  };
}
