import { InputError } from '@backstage/errors';
import type {
  GithubCredentialsProvider,
  GithubIntegrationConfig,
} from '@backstage/integration';
import { createGithubStyleReader } from './createGithubStyleReader';
import type { Access, GitHost } from './GitHost';
import { HostApi } from './HostApi';
import type { RepositoryAddress } from './parseRepositoryAddress';

export async function connectToGithub(
  address: RepositoryAddress,
  config: GithubIntegrationConfig,
  credentials: GithubCredentialsProvider,
  access: Access,
): Promise<GitHost> {
  const { host, owner, repo } = address;
  if (!config.apiBaseUrl) {
    throw new InputError(
      `The entry for ${host} under "integrations.github" needs an apiBaseUrl.`,
    );
  }
  const url = `https://${host}/${owner}/${repo}`;
  const token =
    access.token ?? (await credentials.getCredentials({ url })).token;
  const api = new HostApi({
    url: `${config.apiBaseUrl}/repos/${owner}/${repo}`,
    authorization: token && `Bearer ${token}`,
    signal: access.signal,
  });
  return {
    ...createGithubStyleReader(api),
    address,
    cloneAuth: { username: 'x-access-token', password: token ?? '' },
  };
}
