import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { kinds, parseManifests, readTree, ref, run } from 'sandbox';
import { parse } from 'yaml';
import { entityPath, expect, test } from './fixtures';

test('a template adds a workspace by pull request, and the card shows it', async ({
  page,
  portal,
  backend,
  repository,
  sandbox,
  cluster,
  buckets,
}) => {
  // Its own app, so that the demo stays as it is and the spec can run again.
  const app = `diary-${Date.now().toString(36)}`;
  const hostname = `${app}.int.kueber.eu`;
  const overlay = `k8s/apps/${app}/talos`;
  const pulls = `/repos/${repository.name}/pulls`;
  const values = {
    app,
    environment: 'talos',
    backups: true,
    repoUrl: repository.repoUrl,
  };
  const user = 'team-a-developer';
  await repository.addApp({
    name: app,
    owner: 'team-a',
    hostnames: [hostname],
  });
  await expect
    .poll(
      async () =>
        (
          await backend.fetch(
            user,
            `catalog/entities/by-name/component/default/${app}`,
          )
        ).status,
    )
    .toBe(200);

  await test.step('an app with no workspace links to the template, filled in', async () => {
    await portal.signIn(entityPath(app), user);
    await expect(portal.card.getByRole('status')).toContainText('No workspace');
    await portal.card.getByRole('link', { name: 'Add a workspace' }).click();
    await expect(
      page.getByRole('textbox', { name: 'App', exact: true }),
    ).toHaveValue(app);
    await expect(
      page.getByRole('textbox', { name: 'Environment' }),
    ).toHaveValue('talos');
  });

  const first =
    await test.step('the template opens a pull request', async () => {
      await page.getByRole('checkbox', { name: 'Add backups' }).check();
      const task = await backend.finishedTask(
        await portal.submitTemplate(),
        user,
      );
      expect(task.status, task.log).toBe('completed');
      await expect(
        page.getByText('Pull request', { exact: true }),
      ).toBeVisible();
      const files = await repository.gitea.api(
        'GET',
        `${pulls}/${task.pullRequest}/files`,
      );
      expect(
        files.map(file => `${file.status} ${file.filename}`).sort(),
      ).toEqual([
        `added ${overlay}/backups/kustomization.yaml`,
        `added ${overlay}/backups/secret-restic.yaml`,
        `added ${overlay}/backups/transformer-bucket-name.yaml`,
        `added ${overlay}/workspace/kustomization.yaml`,
        `added ${overlay}/workspace/secret-workspace.yaml`,
        `changed ${overlay}/kustomization.yaml`,
      ]);
      return task;
    });

  const whileOpen =
    await test.step('a rerun finds the open pull request and leaves it', async () => {
      const head = async () =>
        (await repository.gitea.api('GET', `${pulls}/${first.pullRequest}`))
          .head.sha;
      const before = await head();
      const task = await backend.runTemplate(
        'tofu-add-workspace',
        values,
        user,
      );
      expect(task, task.log).toMatchObject({
        status: 'completed',
        pullRequest: first.pullRequest,
      });
      expect(await head()).toBe(before);
      return task;
    });

  await test.step('after the merge, the open card shows what the app owns', async () => {
    await page.goto(entityPath(app));
    await expect(portal.card.getByRole('status')).toContainText('No workspace');
    let loads = 0;
    page.on('load', () => loads++);
    await repository.merge(first.pullRequest);

    await expect(portal.card.getByRole('status')).toContainText('Ready');
    const created = (await buckets.listBuckets()).filter(name =>
      name.includes(app),
    );
    expect(created).toHaveLength(2);
    const group = name => portal.card.getByRole('group', { name, exact: true });
    for (const name of created)
      await expect(group('Buckets')).toContainText(name);
    await expect(group('DNS records')).toContainText(hostname);
    await expect(group('Retirement')).toContainText('Blocked');
    await expect(group('Retirement')).toContainText(/guard/i);
    expect(loads).toBe(0);
  });

  const checkout = await repository.checkOut();
  const passphrase =
    await test.step('real sops decrypts the secret, checking its MAC', async () => {
      const secret = parse(
        await run(
          'sops',
          ['decrypt', `${overlay}/workspace/secret-workspace.yaml`],
          {
            cwd: checkout,
            env: { SOPS_AGE_KEY_FILE: sandbox.ageKeyFile },
          },
        ),
      );
      expect(secret).toMatchObject({
        kind: 'Secret',
        metadata: { name: 'tofu-encryption' },
      });
      // 256 bits take 43 characters of base64url.
      expect(secret.stringData.passphrase).toMatch(/^[\w-]{43,}$/);
      const applied = await cluster.get(
        ref(kinds.secret, 'tofu-encryption', app),
      );
      expect(atob(applied.data.passphrase)).toBe(secret.stringData.passphrase);
      return secret.stringData.passphrase;
    });

  await test.step('real kustomize renders the workspace, the Secret and both labels', async () => {
    const objects = parseManifests(
      await run('kustomize', ['build', join(checkout, overlay)]),
    );
    const metadataOf = kind =>
      objects.filter(each => each.kind === kind).map(each => each.metadata);
    expect(metadataOf('TofuWorkspace')).toMatchObject([
      { name: 'workspace', namespace: app },
    ]);
    expect(metadataOf('Secret')).toContainEqual(
      expect.objectContaining({ name: 'tofu-encryption', namespace: app }),
    );
    expect(metadataOf('Namespace')).toMatchObject([
      {
        name: app,
        labels: { 'secrets.tofu-workspace': 'true', 'secrets.netbird': 'true' },
      },
    ]);
  });

  const afterMerge =
    await test.step('a second run changes nothing', async () => {
      const refs = () =>
        repository.gitea.git(['ls-remote', 'origin'], checkout);
      const before = await refs();
      const task = await backend.runTemplate(
        'tofu-add-workspace',
        values,
        user,
      );
      expect(task, task.log).toMatchObject({
        status: 'completed',
        pullRequest: undefined,
      });
      expect(await refs()).toBe(before);
      return task;
    });

  await test.step('the passphrase is in no log, output, checkpoint or report', async () => {
    const places = {
      tasks: [first, whileOpen, afterMerge].map(task => task.record).join(),
      portalLog: await readFile(join(sandbox.logDir, 'portal.log'), 'utf8'),
      pullRequest: JSON.stringify(
        await repository.gitea.api('GET', `${pulls}/${first.pullRequest}`),
      ),
      files: JSON.stringify(await readTree(join(checkout, 'k8s'))),
      report: JSON.stringify(
        await backend
          .client(user)
          .getApp({ cluster: sandbox.cluster, namespace: app }),
      ),
    };
    for (const [place, text] of Object.entries(places)) {
      expect(text.includes(app), `${place} should be about the app`).toBe(true);
      for (const form of [passphrase, btoa(passphrase)]) {
        expect(
          text.includes(form),
          `${place} should not hold the passphrase`,
        ).toBe(false);
      }
    }
  });
});
