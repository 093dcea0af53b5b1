import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigReader } from '@backstage/config';
import fc from 'fast-check';
import { checkoutPath } from 'sandbox';
import { parse, stringify } from 'yaml';
import { parseYaml } from '../../yaml/parseYaml';
import { cancelled, destroyed, prepared } from './editPatches';
import { readWorkspaceKind } from '../../layout/readWorkspaceKind';
import { progressOf } from './stagePatches';

const CORPUS = checkoutPath('../shared/data/real-files/kustomization');
const workspace = readWorkspaceKind(new ConfigReader({}));
const read = (text: string) => parseYaml('kustomization.yaml', text)[0];

function expectRoundTrip(text: string) {
  const before = read(text);
  const after = read(prepared(before, workspace));
  expect(after.value).toEqual({
    ...(before.value as any),
    patches: [
      ...((before.value as any).patches ?? []),
      expect.objectContaining({
        target: { group: 'k8up.io', kind: 'Schedule' },
      }),
      expect.objectContaining({
        patch: expect.stringMatching(/Buckets: false/),
      }),
    ],
  });
  expect(progressOf(read(destroyed(after, workspace)))).toBe('destroyed');
  expect(cancelled(after)).toBe(text);
}

describe('prepare and cancel', () => {
  it('restore every byte, however the list and the file are written', () => {
    const list = fc.constantFrom(
      '',
      'patches:\n',
      'patches: # none yet\n',
      'patches: ~\n',
      'patches: null # none\n',
      'patches: []\n',
      'patches: [ ] # none\n',
      'patches: [\n  ]\n',
      'patches: [{path: a.yaml}]\n',
      'patches: [\n  {path: a.yaml}, # a\n  ]\n',
      '"patches":\n- path: a.yaml # a\n',
      'patches:\n    -   path: a.yaml\n\n    # more to come\n',
      'patches:\n  - patch: |-\n      a: 1\n',
    );
    const around = fc.constantFrom('', '\n', '# note\n');
    const text = fc
      .record({
        head: fc.constantFrom('', '---\n', '\uFEFF'),
        list,
        above: around,
        below: around,
        tail: fc.constantFrom('', 'images:\n- name: a\n', '...\n'),
        eol: fc.constantFrom('\n', '\r\n'),
        trim: fc.boolean(),
      })
      .map(({ head, above, below, tail, eol, trim, ...parts }) => {
        const whole = `${head}resources: [a]\n${above}${parts.list}${below}${tail}`;
        return (trim ? whole.trimEnd() : whole).replaceAll('\n', eol);
      });
    fc.assert(fc.property(text, expectRoundTrip), { seed: 6, numRuns: 100 });
  });

  it.each(['{"resources": ["a"]}', '{\n  "resources": ["a"]\n}\n'])(
    'restore the JSON kustomization %j',
    text => expectRoundTrip(text),
  );

  (existsSync(CORPUS) ? describe : describe.skip)('with ../shared', () => {
    it('restore real kustomizations', () => {
      const texts = readdirSync(CORPUS).map(name =>
        readFileSync(join(CORPUS, name), 'utf8'),
      );
      expect(texts.length).toBeGreaterThan(0);
      texts.forEach(expectRoundTrip);
    });
  });

  it('still know their patches after a tool has rewritten the file', () => {
    const text = prepared(read('resources: [a]\n'), workspace);
    const rewritten = stringify(parse(text), { blockQuote: false, indent: 4 });
    expect(parse(cancelled(read(rewritten)))).toEqual({ resources: ['a'] });
  });

  it('patch the claim and the field that the config names', () => {
    const config = new ConfigReader({
      tofuWorkspace: {
        workspace: {
          group: 'example.com',
          versions: ['v2'],
          kind: 'XStack',
          claim: { kind: 'Stack' },
          fields: { retainBuckets: 'spec.parameters.keep' },
        },
      },
    });
    const text = prepared(read('resources: [a]'), readWorkspaceKind(config));
    const { target, patch } = parse(text).patches[1];
    expect(target).toEqual({ group: 'example.com', kind: 'Stack' });
    expect(parse(patch)).toMatchObject({
      apiVersion: 'example.com/v2',
      spec: { parameters: { keep: false } },
    });
  });

  it('refuse a list that is shared through an anchor', () => {
    const text = 'patchesJson6902: &all [{path: a}]\npatches: *all\n';
    expect(() => prepared(read(text), workspace)).toThrow(
      'Write it out in full',
    );
  });
});
