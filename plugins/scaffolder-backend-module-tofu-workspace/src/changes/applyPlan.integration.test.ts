import { chmodSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { run } from 'sandbox';
import {
  Checkout,
  fixture,
  NOTES,
  useCheckouts,
} from '../__testUtils__/Checkout';
import { edit } from '../publish/__testUtils__/runAction';
import { readChangeRecord } from './ChangeRecord';

jest.setTimeout(120_000);
useCheckouts();

it('hands over only the changed files of a large repository with symlinks', async () => {
  const filler = Array.from({ length: 2000 }, (_, n) => [
    `docs/${n % 20}/${n}.yaml`,
    'a: 1\n',
  ]);
  const checkout = new Checkout(Object.fromEntries(filler));
  checkout.link('docs/working.yaml', '0/0.yaml');
  checkout.link('docs/dangling.yaml', 'gone');
  checkout.link(`${NOTES}/README.md`, 'gone');

  const { changesPath } = await checkout.run('tofu:workspace:add', {
    app: 'notes',
  });
  const listed = await run('find', ['.', '!', '-type', 'd'], {
    cwd: join(checkout.path, changesPath),
  });
  expect(listed.trim().split('\n').sort()).toEqual([
    `./${NOTES}/kustomization.yaml`,
    `./${NOTES}/workspace/kustomization.yaml`,
    `./${NOTES}/workspace/secret-workspace.yaml`,
  ]);
});

it('adds the steps of a task up, and remembers each file as it was fetched', async () => {
  const checkout = new Checkout(
    {},
    { edited: 'one\n', deleted: 'two\n', undone: 'three\n' },
  );
  chmodSync(join(checkout.path, 'edited'), 0o755);
  const blobId = async (input: string) =>
    (await run('git', ['hash-object', '--stdin'], { input })).trim();

  await edit(checkout.path, repository => {
    repository.write('edited', 'first\n');
    repository.write('undone', 'other\n');
    repository.create('passing', 'x');
  });
  const output = await edit(checkout.path, repository => {
    repository.write('edited', 'second\n');
    repository.write('undone', 'three\n');
    repository.remove('passing');
    repository.remove('deleted');
  });

  expect(output).toMatchObject({
    changedFiles: ['deleted', 'edited'],
    deletedFiles: ['deleted'],
  });
  expect(checkout.tree(output.changesPath)).toEqual({ edited: 'second\n' });
  expect(
    statSync(join(checkout.path, output.changesPath, 'edited')).mode & 0o100,
  ).toBe(0o100);
  expect(
    (await readChangeRecord(checkout.path, output.changesPath))?.files,
  ).toEqual([
    { path: 'deleted', baseBlobId: await blobId('two\n') },
    {
      path: 'edited',
      baseBlobId: await blobId('one\n'),
      blobId: await blobId('second\n'),
    },
  ]);
});

it('gives paths from the root of a checkout inside the workspace', async () => {
  const nested = Object.entries(fixture.files).map(([path, text]) => [
    `gitops/${path}`,
    text,
  ]);
  const checkout = new Checkout({}, Object.fromEntries(nested));
  const output = await checkout.run('tofu:workspace:add', {
    app: 'notes',
    repoPath: 'gitops',
  });
  const path = `${NOTES}/kustomization.yaml`;
  expect(checkout.tree(output.changesPath)[path]).toBe(
    checkout.read(`gitops/${path}`),
  );
  expect(checkout.read(`gitops/${path}`)).toContain('- workspace');
});
