import type { Config } from '@backstage/config';
import { InputError } from '@backstage/errors';
import {
  DefaultGithubCredentialsProvider,
  ScmIntegrations,
  type GithubCredentialsProvider,
} from '@backstage/integration';
import { connectToGitea } from './connectToGitea';
import { connectToGithub } from './connectToGithub';
import { connectToGitlab } from './connectToGitlab';
import type { Author, GitHost } from './GitHost';
import { parseRepositoryAddress } from './parseRepositoryAddress';

/** The Git hosts under `integrations` in the portal's config. */
export class GitHosts {
  readonly #config: Config;
  readonly #integrations: ScmIntegrations;
  readonly #githubCredentials: GithubCredentialsProvider;

  constructor(config: Config) {
    this.#config = config;
    this.#integrations = ScmIntegrations.fromConfig(config);
    this.#githubCredentials = DefaultGithubCredentialsProvider.fromIntegrations(
      this.#integrations,
    );
  }

  async connect(task: {
    input: { repoUrl: string; token?: string };
    signal?: AbortSignal;
  }): Promise<GitHost> {
    const { gitea, github, gitlab } = this.#integrations;
    const address = parseRepositoryAddress(
      task.input.repoUrl,
      this.#integrations,
    );
    const { type, host } = address;

    const token = task.input.token?.trim() || undefined;
    if (
      !token &&
      this.#config.getOptionalBoolean('scaffolder.requireScmUserCredentials')
    ) {
      throw new InputError(
        `Give your own access token for ${host}: scaffolder.requireScmUserCredentials forbids using the portal's account.`,
      );
    }
    const access = {
      token,
      author: token ? undefined : this.#defaultAuthor(),
      signal: task.signal,
    };

    if (type === 'gitea') {
      return connectToGitea(address, gitea.byHost(host)!.config, access);
    }
    if (type === 'gitlab') {
      return connectToGitlab(address, gitlab.byHost(host)!.config, access);
    }
    const { config } = github.byHost(host)!;
    return connectToGithub(address, config, this.#githubCredentials, access);
  }

  #defaultAuthor(): Author | undefined {
    const author = this.#config.getOptionalConfig('scaffolder.defaultAuthor');
    return (
      author && {
        name: author.getOptionalString('name') ?? 'Scaffolder',
        email: author.getOptionalString('email') ?? 'scaffolder@backstage.io',
      }
    );
  }
}
