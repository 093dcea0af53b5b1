import { randomBytes } from 'node:crypto';
import { type TreeChanges, writeTree } from '../gitops/Tree';
import { run } from '../process/run';
import { Scope } from '../process/Scope';
import { waitFor } from '../process/waitFor';

export interface GiteaUser {
  username: string;
  password: string;
  token: string;
}

export class GiteaError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Drives a Gitea as one user. A `repo` is `owner/name`. */
export class GiteaClient {
  readonly #heads = new Map<string, { at: number; commit: Promise<string> }>();

  constructor(
    readonly url: string,
    readonly token: string,
  ) {}

  /** Calls a path under `/api/v1`, and gives its JSON or text. */
  async api<T = any>(
    method: string,
    path: string,
    body?: unknown,
    authorization = `token ${this.token}`,
  ): Promise<T> {
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: { authorization, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) {
      const message = `Gitea answered ${method} ${path} with ${response.status}: ${text}`;
      throw new GiteaError(response.status, message);
    }
    const isJson = response.headers.get('content-type')?.includes('json');
    return isJson && text ? JSON.parse(text) : (text as T);
  }

  async createUser(username: string): Promise<GiteaUser> {
    const password = randomBytes(12).toString('hex');
    await this.api('POST', '/admin/users', {
      username,
      password,
      email: `${username}@example.com`,
      must_change_password: false,
    });
    const token = await this.createToken({ username, password });
    return { username, password, token };
  }

  async createToken(
    { username, password }: Omit<GiteaUser, 'token'>,
    scopes = ['all'],
  ): Promise<string> {
    const { sha1 } = await this.api(
      'POST',
      `/users/${username}/tokens`,
      { name: randomBytes(4).toString('hex'), scopes },
      `Basic ${btoa(`${username}:${password}`)}`,
    );
    return sha1;
  }

  /** Creates an empty repository of the user's, and gives its `owner/name`. */
  async createRepo(name: string, { isPrivate = true } = {}): Promise<string> {
    const body = { name, private: isPrivate, default_branch: 'main' };
    return (await this.api('POST', '/user/repos', body)).full_name;
  }

  async clone(repo: string, dir: string, branch?: string): Promise<void> {
    const only = branch ? ['--branch', branch] : [];
    await this.git(['clone', '-q', ...only, `${this.url}/${repo}.git`, dir]);
  }

  /** Pushes one commit and gives its id. A new branch starts from the default one. */
  async push(
    repo: string,
    files: TreeChanges,
    { branch = 'main', message = 'Update files' } = {},
  ): Promise<string> {
    const scope = new Scope();
    try {
      const dir = await scope.tempDir('push');
      await this.clone(repo, dir);
      await this.git(['checkout', '-q', branch, '--'], dir).catch(() =>
        this.git(['checkout', '-q', '-B', branch], dir),
      );
      await writeTree(dir, files);
      await this.git(['add', '--all', '--force'], dir);
      await this.git(['commit', '-q', '--allow-empty', '-m', message], dir);
      await this.git(['push', '-q', 'origin', branch], dir);
      const sha = (await this.git(['rev-parse', 'HEAD'], dir)).trim();
      // Gitea takes note of a push only after it has answered it.
      await waitFor(`Gitea to show ${branch}`, async () => {
        const { empty } = await this.api('GET', `/repos/${repo}`);
        const path = `/repos/${repo}/branches/${branch}`;
        return !empty && this.api('GET', path).catch(unless(404));
      });
      return sha;
    } finally {
      await scope.stop();
    }
  }

  /** The commit of `main`, up to a second old: several pollers cost one request. */
  head(repo: string): Promise<string> {
    const last = this.#heads.get(repo);
    if (last && Date.now() - last.at < 1000) return last.commit;
    const commit = this.api('GET', `/repos/${repo}/git/refs/heads/main`).then(
      refs =>
        [refs].flat().find(({ ref }) => ref === 'refs/heads/main').object.sha,
    );
    this.#heads.set(repo, { at: Date.now(), commit });
    return commit;
  }

  async merge(repo: string, pullRequest: number): Promise<void> {
    const path = `/repos/${repo}/pulls/${pullRequest}/merge`;
    await waitFor(
      `pull request ${pullRequest} to merge`,
      () =>
        this.api('POST', path, { Do: 'merge' }).then(
          () => true,
          error => {
            // Its answer while it is still checking for conflicts.
            if (/try again later/i.test(error.message)) return false;
            throw error;
          },
        ),
      { timeoutMs: 60_000, intervalMs: 500 },
    );
  }

  async readFile(
    repo: string,
    path: string,
    ref = 'main',
  ): Promise<string | undefined> {
    const file = await this.api(
      'GET',
      `/repos/${repo}/contents/${path}?ref=${encodeURIComponent(ref)}`,
    ).catch(unless(404));
    return file && Buffer.from(file.content, 'base64').toString();
  }

  /** Runs Git with the user's credentials. */
  git(args: string[], cwd?: string): Promise<string> {
    return run('git', args, {
      cwd,
      env: {
        GIT_CONFIG_COUNT: '1',
        GIT_CONFIG_KEY_0: 'http.extraHeader',
        GIT_CONFIG_VALUE_0: `Authorization: token ${this.token}`,
        GIT_AUTHOR_NAME: 'Platform team',
        GIT_COMMITTER_NAME: 'Platform team',
        EMAIL: 'platform@example.com',
      },
    });
  }
}

function unless(status: number): (error: unknown) => undefined {
  return error => {
    if (error instanceof GiteaError && error.status === status)
      return undefined;
    throw error;
  };
}
