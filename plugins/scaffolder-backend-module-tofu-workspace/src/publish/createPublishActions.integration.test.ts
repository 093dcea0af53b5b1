import { createMockDirectory } from '@backstage/backend-test-utils';
import { ConfigReader } from '@backstage/config';
import { ScmIntegrations } from '@backstage/integration';
import { freePort } from 'sandbox';
import { parse } from 'yaml';
import { githubRoutes } from './__testUtils__/githubRoutes';
import { gitlabRoutes } from './__testUtils__/gitlabRoutes';
import { edit, runPublishAction } from './__testUtils__/runAction';
import { StandIn } from './__testUtils__/StandIn';
import { createPublishActions } from './createPublishActions';
import { parseRepositoryAddress } from './hosts/parseRepositoryAddress';

jest.setTimeout(60_000);

describe('a repository address', () => {
  const integrations = ScmIntegrations.fromConfig(
    new ConfigReader({
      integrations: {
        gitea: [{ host: 'git.test:3000', baseUrl: 'http://git.test:3000/git' }],
      },
    }),
  );

  it.each([
    ['github.com?repo=b&owner=a', 'github.com?owner=a&repo=b'],
    [' https://github.com/a/b.git ', 'github.com?owner=a&repo=b'],
    ['gitlab.com/a/sub/b/', 'gitlab.com?owner=a%2Fsub&repo=b'],
    ['gitlab.com?owner=a%2Fsub&repo=b', 'gitlab.com?owner=a%2Fsub&repo=b'],
    ['http://git.test:3000/git/a/b', 'git.test:3000?owner=a&repo=b'],
  ])('%j is %s', (text, repoUrl) => {
    expect(parseRepositoryAddress(text, integrations).repoUrl).toBe(repoUrl);
  });

  it.each([
    '',
    'git.test:3000?repo=b',
    'github.com?owner=..&repo=b',
    'https://github.com/a/b/tree/main',
    'https://gitlab.com/a/b/-/tree/main',
    'https://me:secret@github.com/a/b',
    'git@github.com:a/b.git',
  ])('%j is refused, and not repeated', text => {
    expect(() => parseRepositoryAddress(text, integrations)).toThrow(
      /^repoUrl must name one repository(?!.*secret)/,
    );
  });

  it('must be on a host that the portal knows', () => {
    expect(() => parseRepositoryAddress('a.test/a/b', integrations)).toThrow(
      'knows no Gitea, GitHub or GitLab at a.test',
    );
  });
});

describe('the publishing actions, against simulated hosts', () => {
  const workspace = createMockDirectory();
  const workspacePath = workspace.path;
  const actions = createPublishActions({ config: new ConfigReader({}) });
  let gitea: StandIn;
  let gitlab: StandIn;
  let config: any;

  beforeAll(async () => {
    // Real Gitea has its own test; here it is played as GitHub, whose reads it shares.
    gitea = await StandIn.start(standIn =>
      Object.fromEntries(
        Object.entries(githubRoutes(standIn)).map(([route, handler]) => [
          route.replace('/v3/', '/v1/'),
          handler,
        ]),
      ),
    );
    gitlab = await StandIn.start(gitlabRoutes);
    for (const { repository } of [gitea, gitlab]) {
      repository.commit('main', { 'a.yaml': 'a' });
      repository.commit('release/v3', {}, 'main');
    }
    const token = gitea.tokens.portal;
    config = {
      integrations: {
        gitea: [
          { host: 'gitea.example.com', baseUrl: gitea.url, password: token },
        ],
        gitlab: [
          {
            host: 'gitlab.example.com',
            baseUrl: gitlab.url,
            apiBaseUrl: `${gitlab.url}/api/v4`,
            token,
          },
        ],
      },
    };
  });
  afterAll(() => Promise.all([gitea.stop(), gitlab.stop()]));
  beforeEach(() => workspace.clear());

  async function publish(input = {}, context = {}, settings = config) {
    const edited = await edit(workspacePath, files => files.write('b', 'b'));
    return runPublishAction(settings, 'tofu:gitlab:openMergeRequest', {
      workspacePath,
      input: {
        repoUrl: 'gitlab.example.com/acme/gitops',
        branchName: 'change',
        title: 'Change',
        sourcePath: edited.changesPath,
        ...input,
      },
      ...context,
    });
  }

  it.each(
    actions.flatMap(({ id, examples = [] }) =>
      examples.map(each => ({ id, ...each })),
    ),
  )('$id: $description', async ({ id, example }) => {
    const isFetch = id === 'tofu:repository:fetch';
    const output = isFetch
      ? {}
      : await edit(workspacePath, files => files.write('b', 'b'));
    const [step] = parse(example, (_, value) => {
      const name = /^\$\{\{ \S+\.(\w+) }}$/.exec(String(value))?.[1];
      return name ? { ...output, gitToken: gitea.tokens.user }[name] : value;
    }).steps;

    const outputs = await runPublishAction(config, step.action, {
      workspacePath,
      input: step.input,
      isDryRun: id.startsWith('tofu:gitea'),
    });
    expect(outputs).toMatchObject(
      {
        'tofu:repository:fetch': { branch: step.input.branch ?? 'main' },
        'tofu:pullRequest:check': { openOn: 'gitea', alreadyOpen: false },
        'tofu:gitea:openPullRequest': { created: false },
        'tofu:gitlab:openMergeRequest': { created: true },
      }[id]!,
    );
  });

  it.each([
    [{ sourcePath: '.' }, 'not the changesPath output'],
    [{ filesToDelete: ['a.yaml'] }, 'which no tofu action deleted'],
    [{ branchName: 'a/../b' }, 'not a valid branch name'],
    [{ repoUrl: 'gitea.example.com/acme/gitops' }, 'configured as gitea'],
    [{ token: 'expired' }, '401: Bad credentials. Check that the token'],
  ])('refuses %j', (input, message) =>
    expect(publish(input)).rejects.toThrow(message),
  );

  it.each(actions.map(({ id }) => id))(
    "%s does not use the portal's account where that is forbidden",
    id =>
      expect(
        runPublishAction(
          { ...config, scaffolder: { requireScmUserCredentials: true } },
          id,
          {
            workspacePath,
            input: { repoUrl: 'gitea.example.com/acme/gitops', token: ' ' },
          },
        ),
      ).rejects.toThrow('Give your own access token'),
  );

  it("waits for a host that packs for longer than Node's socket timeout", async () => {
    gitlab.packDelayMs = 5_500;
    await runPublishAction(config, 'tofu:repository:fetch', {
      workspacePath,
      input: { repoUrl: 'gitlab.example.com/acme/gitops' },
    });
    expect(workspace.content()).toEqual({ 'a.yaml': 'a' });
  });

  it('names a host that does not answer', async () => {
    const apiBaseUrl = `http://127.0.0.1:${await freePort()}`;
    const host = { ...config.integrations.gitlab[0], apiBaseUrl };
    await expect(
      publish({}, {}, { integrations: { gitlab: [host] } }),
    ).rejects.toThrow(/got no answer: .*ECONNREFUSED/);
  });

  it('opens no request for what the base holds already', async () => {
    gitlab.repository.commit('same', { b: 'b' }, 'main');
    expect(await publish({ targetBranchName: 'same' })).toEqual({
      created: false,
    });
  });

  it('goes on with its branch when a task is recovered after the commit', async () => {
    let saved: unknown;
    const crash = async ({ fn }: any) => {
      saved = await fn();
      throw new Error('The portal stopped');
    };
    await expect(publish({}, { checkpoint: crash })).rejects.toThrow('stopped');
    expect(await publish({}, { checkpoint: async () => saved })).toMatchObject({
      created: true,
      branchName: 'change',
    });
    expect(gitlab.repository.head('change_2')).toBeUndefined();
  });
});
