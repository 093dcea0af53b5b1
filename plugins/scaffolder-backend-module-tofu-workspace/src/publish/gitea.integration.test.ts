import { createMockDirectory } from '@backstage/backend-test-utils';
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startGitea, type Gitea } from 'sandbox';
import { edit, runPublishAction } from './__testUtils__/runAction';

jest.setTimeout(180_000);

describe('publishing to real Gitea', () => {
  const workspaces = createMockDirectory();
  let gitea: Gitea;
  let repo: string;
  let config: object;
  let repoUrl: string;

  const api = (method: string, path: string, body?: object) =>
    gitea.api(method, `/repos/${repo}${path}`, body);
  const headOf = async (branch: string) =>
    (await api('GET', `/branches/${branch}`)).commit.id;
  const branchesOf = async (app: string) =>
    (await api('GET', '/branches'))
      .map((branch: any) => branch.name)
      .filter((name: string) => name.startsWith(`tofu/${app}`));

  /** Fetches, and edits the app's folder. Each time the secret is another. */
  async function startTask(app: string, options: any = {}) {
    const { branch, token, settings = config } = options;
    const workspacePath = workspaces.resolve(randomUUID());
    mkdirSync(workspacePath);
    const fetched = await runPublishAction(settings, 'tofu:repository:fetch', {
      workspacePath,
      input: { repoUrl, branch, token },
    });
    const secret = randomUUID();
    const edited = await edit(
      workspacePath,
      options.plan ??
        (files => {
          files.create(`${app}/workspace/secret.yaml`, secret);
          files.create(`${app}/workspace/ä #1?.yaml`, 'new\n');
          files.write(`${app}/list.yaml`, 'a: 1\r\nb: 2\r\n');
          files.remove(`${app}/old.yaml`);
        }),
    );
    const publish = (context = {}) =>
      runPublishAction(settings, 'tofu:gitea:openPullRequest', {
        workspacePath,
        input: {
          repoUrl,
          token,
          targetBranchName: branch,
          branchName: `tofu/${app}`,
          title: `Change ${app}`,
          description: edited.summary,
          sourcePath: edited.changesPath,
          filesToDelete: edited.deletedFiles,
        },
        ...context,
      });
    return { workspacePath, fetched, secret, publish };
  }

  beforeAll(async () => {
    gitea = await startGitea();
    repo = await gitea.createRepo('gitops');
    repoUrl = `${gitea.host}?owner=${gitea.username}&repo=gitops`;
    const password = await gitea.createToken(gitea, ['write:repository']);
    config = {
      scaffolder: {
        defaultAuthor: { name: 'Portal', email: 'portal@example.com' },
      },
      integrations: {
        gitea: [{ host: gitea.host, baseUrl: gitea.url, password }],
      },
    };
    const apps = ['wiki', 'mail', 'blog', 'chat', 'shop', 'docs', 'news'];
    await gitea.push(repo, {
      '.gitattributes': 'old.yaml export-ignore\n',
      ...Object.fromEntries(
        apps.flatMap(app => [
          [`${app}/list.yaml`, 'a: 1\r\n'],
          [`${app}/old.yaml`, 'old\n'],
        ]),
      ),
    });
  });
  afterAll(() => gitea?.stop());

  it('creates, edits and deletes in one commit, which a rerun finds and leaves alone', async () => {
    const task = await startTask('wiki');
    const first = await task.publish();
    const number = first.pullRequestNumber;

    expect(first).toEqual({
      created: true,
      remoteUrl: `${gitea.url}/${repo}/pulls/${number}`,
      pullRequestNumber: number,
      branchName: 'tofu/wiki',
    });
    const commits = await api('GET', `/pulls/${number}/commits`);
    expect(commits).toMatchObject([{ commit: { author: { name: 'Portal' } } }]);
    expect(
      commits[0].files.map((f: any) => `${f.status} ${f.filename}`).sort(),
    ).toEqual([
      'added wiki/workspace/secret.yaml',
      'added wiki/workspace/ä #1?.yaml',
      'modified wiki/list.yaml',
      'removed wiki/old.yaml',
    ]);
    const read = (path: string) => gitea.readFile(repo, path, 'tofu/wiki');
    expect(await read('wiki/list.yaml')).toBe('a: 1\r\nb: 2\r\n');

    const again = await (await startTask('wiki')).publish();
    expect(again).toEqual({ ...first, created: false });
    expect(await headOf('tofu/wiki')).toBe(commits[0].sha);
    expect(await read('wiki/workspace/secret.yaml')).toBe(task.secret);
  });

  it('starts afresh beside the branch of a closed or merged pull request', async () => {
    const closed = await (await startTask('mail')).publish();
    await api('PATCH', `/pulls/${closed.pullRequestNumber}`, {
      state: 'closed',
    });
    const leftover = await headOf('tofu/mail');

    const task = await startTask('mail');
    const overtaken = await startTask('mail');
    const second = await task.publish();
    expect(second).toMatchObject({ created: true, branchName: 'tofu/mail_2' });
    expect(await overtaken.publish()).toEqual({ ...second, created: false });

    await gitea.merge(repo, second.pullRequestNumber);
    await expect(overtaken.publish()).rejects.toThrow(
      /^mail\/workspace\/secret.yaml changed on "main" after/,
    );
    expect(await gitea.readFile(repo, 'mail/workspace/secret.yaml')).toBe(
      task.secret,
    );

    const plan = (files: any) => files.write('mail/list.yaml', 'c: 3\n');
    await api('DELETE', '/branches/tofu/mail_2');
    const third = await (await startTask('mail', { plan })).publish();
    expect(third).toMatchObject({ created: true, branchName: 'tofu/mail_2' });
    expect(
      await api('GET', `/pulls/${third.pullRequestNumber}/files`),
    ).toMatchObject([{ filename: 'mail/list.yaml' }]);
    expect(await headOf('tofu/mail')).toBe(leftover);
  });

  it('refuses files that changed upstream since the fetch, and no others', async () => {
    const [blog, chat] = [await startTask('blog'), await startTask('chat')];
    await gitea.push(repo, {
      'blog/list.yaml': 'theirs\n',
      'blog/old.yaml': 'theirs\n',
    });

    await expect(blog.publish()).rejects.toThrow(
      /^blog\/list.yaml, blog\/old.yaml changed on "main" after the repository was fetched/,
    );
    expect(await branchesOf('blog')).toEqual([]);
    await chat.publish();
    expect(await gitea.readFile(repo, 'blog/list.yaml', 'tofu/chat')).toBe(
      'theirs\n',
    );
  });

  it('fetches from and publishes to a base branch with a slash', async () => {
    const branch = 'release/v3';
    await gitea.push(repo, { 'only-here': 'v3' }, { branch });
    const task = await startTask('shop', { branch });

    expect(task.fetched.branch).toBe(branch);
    expect(readFileSync(join(task.workspacePath, 'only-here'), 'utf8')).toBe(
      'v3',
    );
    expect(readdirSync(task.workspacePath)).not.toContain('.git');
    const { pullRequestNumber } = await task.publish();
    expect(await api('GET', `/pulls/${pullRequestNumber}`)).toMatchObject({
      base: { ref: branch },
      changed_files: 4,
    });
    await expect(startTask('shop', { branch: 'release' })).rejects.toThrow(
      'has no branch "release". Its default branch is "main".',
    );
  });

  it('writes nothing in a dry run, or when nothing changed', async () => {
    const dry = await startTask('docs');
    expect(await dry.publish({ isDryRun: true })).toEqual({ created: false });
    const idle = await startTask('docs', { plan() {} });
    expect(await idle.publish()).toEqual({ created: false });
    expect(await branchesOf('docs')).toEqual([]);
  });

  it("acts in a user's name, and insists on that where the portal is told to", async () => {
    const scaffolder = { requireScmUserCredentials: true };
    const settings = { ...config, scaffolder };
    const { token } = await gitea.createUser('team-a');
    await expect(startTask('news', { settings })).rejects.toThrow(
      'scaffolder.requireScmUserCredentials',
    );
    await expect(startTask('news', { settings, token })).rejects.toThrow(
      "Check the repository's name, and that the token may see it.",
    );

    await api('PUT', '/collaborators/team-a', { permission: 'read' });
    const task = await startTask('news', { settings, token });
    await expect(task.publish()).rejects.toThrow('may write to the repository');

    await api('PUT', '/collaborators/team-a', { permission: 'write' });
    const { pullRequestNumber } = await task.publish();
    expect(await api('GET', `/pulls/${pullRequestNumber}`)).toMatchObject({
      user: { login: 'team-a' },
    });
  });
});
