import {
  assessorFor,
  objectsOf,
  packError,
} from '../assess/__testUtils__/scenario';
import { kindOf } from '../assess/__testUtils__/simulateCluster';

const workspaceOf = (edits = {}) =>
  objectsOf(edits).find(({ kind }) => kind === 'Workspace');

it('watches no Secret, no Snapshot, and no pool unless one is configured', async () => {
  const { kinds } = await assessorFor();
  expect(
    kinds.filter(({ kind }) => kind === 'Secret' || kind === 'Snapshot'),
  ).toEqual([]);

  const composites = [
    {
      group: 'c5c3.io',
      versions: ['v1'],
      kind: 'XPool',
      claim: { kind: 'Policy', plural: 'policies' },
    },
  ];
  const more = (await assessorFor({ composites })).kinds.slice(kinds.length);
  expect(more.map(({ id }) => id)).toEqual([
    'policies.c5c3.io',
    'xpools.c5c3.io',
  ]);
});

it('marks what is no object as malformed, in every kind', async () => {
  for (const kind of (await assessorFor()).kinds) {
    for (const junk of [
      null,
      7,
      'text',
      [],
      {},
      { metadata: [] },
      { metadata: { name: 'a' }, spec: 1, status: 1, resourceRef: 1 },
    ]) {
      expect(kind.project(junk)).toMatchObject({ malformed: true });
    }
  }
});

it('gives an equal fact after an update that changes nothing we use', async () => {
  const assessor = await assessorFor();
  for (const object of objectsOf()) {
    const { project } = kindOf(assessor, object)!;
    const metadata = {
      ...object.metadata,
      resourceVersion: '2',
      annotations: { ...object.metadata.annotations, note: 'x' },
    };
    expect(project({ ...object, metadata })).toEqual(project(object));
  }
});

it('gives an equal fact when an error repeats under another request id', async () => {
  const { project } = kindOf(await assessorFor(), workspaceOf())!;
  const [first, second] = ['A1', 'B2'].map(id =>
    workspaceOf({
      error: packError(`Error: 403, RequestID: ${id}, api error`),
    }),
  );
  expect(project(first)).toEqual(project(second));
});

it('parses a module once, and again when it or a variable changes', async () => {
  const { project } = kindOf(await assessorFor(), workspaceOf())! as any;
  const first = project(workspaceOf());
  const withVariable = {
    patch: {
      'Workspace/workspace': { spec: { forProvider: { varmap: { a: 1 } } } },
    },
  };
  expect(project(workspaceOf({ error: 'boom' }), first).module).toBe(
    first.module,
  );
  expect(
    project(workspaceOf({ prepared: true }), first).module.resources[0].guard,
  ).toBe('off');
  expect(project(workspaceOf(withVariable), first).module).not.toBe(
    first.module,
  );
});

it('keeps neither the module, nor a variable, nor the packed error', async () => {
  const workspace = workspaceOf({
    hcl: 'locals { a = "hunter2" }',
    error: 'passphrase-wrong.txt',
    patch: {
      'Workspace/workspace': {
        spec: { forProvider: { vars: [{ key: 'b', value: 'hunter2' }] } },
      },
    },
  });
  const fact = kindOf(await assessorFor(), workspace)!.project(workspace);
  expect(JSON.stringify(fact)).not.toMatch(/hunter2|H4sI|for_each/);
});
