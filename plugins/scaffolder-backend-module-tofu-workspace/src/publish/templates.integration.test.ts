import githubModule from '@backstage/plugin-scaffolder-backend-module-github';
import gitlabModule from '@backstage/plugin-scaffolder-backend-module-gitlab';
import { generateAgeKey, layOutRepository } from 'sandbox';
import { reportOffering } from '../decommission/__testUtils__/reports';
import { SimulatedBackend } from '../decommission/__testUtils__/SimulatedBackend';
import { githubRoutes } from './__testUtils__/githubRoutes';
import { gitlabRoutes } from './__testUtils__/gitlabRoutes';
import { StandIn } from './__testUtils__/StandIn';
import { startScaffolder } from './__testUtils__/startScaffolder';

jest.setTimeout(180_000);

describe.each([
  { type: 'github', api: 'v3', routes: githubRoutes, module: githubModule },
  { type: 'gitlab', api: 'v4', routes: gitlabRoutes, module: gitlabModule },
])(
  'the shipped templates on a simulated $type, with only its module installed',
  ({ type, api, routes, module }) => {
    const backend = new SimulatedBackend();
    let host: StandIn;
    let scaffolder: Awaited<ReturnType<typeof startScaffolder>>;
    let repoUrl: string;

    const last = () => host.requests.at(-1)!;
    const addWorkspace = (app: string, values = {}, secrets?: object) =>
      scaffolder.run(
        'tofu-add-workspace',
        { app, environment: 'talos', repoUrl, ...values },
        secrets,
      );

    function merge() {
      const request = last();
      host.repository.setHead(
        request.base,
        host.repository.head(request.head)!,
      );
      request.open = false;
    }

    beforeAll(async () => {
      await backend.start();
      host = await StandIn.start(routes);
      repoUrl = `${host.url}/acme/gitops`;
      const { recipient } = await generateAgeKey();
      const apps = [
        ...['mail', 'blog', 'chat', 'docs'].map(name => ({ name })),
        { name: 'wiki', workspace: true, backups: true },
      ].map(app => ({ ...app, owner: 'team-a' }));
      host.repository.commit('main', {
        ...(await layOutRepository({ recipient, apps })),
        'docs/latest': { link: '../k8s' },
        'docs/dangling': { link: 'nowhere' },
        'k8s/apps/docs/talos/real.yaml': 'resources: [namespace.yaml]\n',
        'k8s/apps/docs/talos/kustomization.yaml': { link: 'real.yaml' },
      });
      const integration = {
        host: host.host,
        baseUrl: host.url,
        apiBaseUrl: `${host.url}/api/${api}`,
        token: host.tokens.portal,
      };
      scaffolder = await startScaffolder({
        config: { integrations: { [type]: [integration] } },
        backendUrl: backend.url,
        features: [module],
      });
    });

    afterAll(async () => {
      await scaffolder?.stop();
      await Promise.all([host?.stop(), backend.stop()]);
    });

    it('hands over two new files and one edit, and a rerun returns that request untouched', async () => {
      const head = 'tofu/add-workspace/mail/talos';
      const others = { base: 'main', title: '', description: '' };
      host.open({ ...others, head, fromFork: true });
      host.open({ ...others, head: `${head}-2` });

      const first = await addWorkspace('mail');
      expect(first.error).toBeUndefined();
      expect(last()).toMatchObject({ number: 3, head, base: 'main' });
      expect(first.links).toEqual([
        { title: 'Pull request', url: expect.stringMatching(/gitops\/.*\/3$/) },
      ]);
      expect(first.text).toEqual([
        { title: 'What it changes', content: last().description },
      ]);
      expect(host.repository.diff('main', head)).toEqual([
        'M k8s/apps/mail/talos/kustomization.yaml',
        'A k8s/apps/mail/talos/workspace/kustomization.yaml',
        'A k8s/apps/mail/talos/workspace/secret-workspace.yaml',
      ]);

      const commit = host.repository.head(head);
      const again = await addWorkspace('mail');
      expect(again.links).toEqual([
        { title: 'Pull request (already open)', url: first.links[0].url },
      ]);
      expect(again.text).toMatchObject([{ title: 'Already open' }]);
      expect(host.repository.head(head)).toBe(commit);

      merge();
      expect(await addWorkspace('mail')).toMatchObject({ links: [] });
      expect(host.requests).toHaveLength(3);
    });

    it("leaves a leftover branch alone, on a base with a slash, in the user's name", async () => {
      const head = 'tofu/add-workspace/blog/talos';
      host.repository.commit('release/v3', { version: '3' }, 'main');
      host.repository.commit(head, { leftover: 'of a closed request' }, 'main');
      const leftover = host.repository.head(head);
      host.calls.length = 0;

      const task = await addWorkspace(
        'blog',
        { baseBranch: 'release/v3' },
        { gitToken: host.tokens.user },
      );
      expect(task.error).toBeUndefined();
      expect(last()).toMatchObject({ head: `${head}_2`, base: 'release/v3' });
      expect(host.repository.diff('release/v3', `${head}_2`)).toHaveLength(3);
      expect(host.repository.head(head)).toBe(leftover);
      expect(new Set(host.calls.flatMap(call => call.token ?? []))).toEqual(
        new Set([host.tokens.user]),
      );
      expect(task.log).not.toContain(host.tokens.user);
    });

    it('refuses a symlinked kustomization by name', async () => {
      expect((await addWorkspace('docs')).error).toMatch(
        /^k8s\/apps\/docs\/talos\/kustomization.yaml: This is a symlink/,
      );
    });

    it('only reads in a dry run', async () => {
      host.calls.length = 0;
      const values = { app: 'chat', environment: 'talos', repoUrl };
      const { output } = await scaffolder.dryRun('tofu-add-workspace', values);
      expect(output.text[0].content).toContain('secret-workspace.yaml');
      expect(
        host.calls.filter(
          ({ method, path }) => method !== 'GET' && !/upload-pack/.test(path),
        ),
      ).toEqual([]);
    });

    it('retires an app, never overwrites what changed upstream, and edits and deletes in one request', async () => {
      const kustomization = 'k8s/apps/wiki/talos/kustomization.yaml';
      function retire(stage: any, meanwhile = () => {}) {
        backend.answer = () => {
          meanwhile();
          return { report: reportOffering(stage), matchedBy: 'name' };
        };
        const app = { app: 'wiki', confirm: 'wiki', environment: 'talos' };
        // An emptied token field is sent as an empty string.
        const secrets = { gitToken: '' };
        const values = { ...app, stage, repoUrl };
        return scaffolder.run('tofu-retire-app', values, secrets);
      }

      const overtaken = await retire('prepare', () => {
        const text = host.repository.read('main', kustomization);
        host.repository.commit('main', { [kustomization]: `# Wiki\n${text}` });
      });
      expect(overtaken.error).toContain(`${kustomization} changed on "main"`);

      for (const stage of ['prepare', 'destroy']) {
        expect((await retire(stage)).error).toBeUndefined();
        expect(host.repository.diff('main', last().head)).toEqual([
          `M ${kustomization}`,
        ]);
        merge();
      }
      const { links } = await retire('remove');
      expect(links).toMatchObject([{ url: expect.stringContaining(repoUrl) }]);
      expect(last().title).toBe('Remove wiki (talos)');
      const diff = host.repository.diff('main', last().head);
      expect(diff.filter(line => !/^D .*wiki/.test(line))).toEqual([
        'M k8s/clusters/talos/kustomization.yaml',
      ]);
      expect(
        host.repository.git(['ls-tree', '-r', '--name-only', last().head]),
      ).not.toContain('wiki');
    });
  },
);
