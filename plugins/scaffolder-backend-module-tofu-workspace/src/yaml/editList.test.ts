import fc from 'fast-check';
import { parse } from 'yaml';
import { addListEntry, removeListEntry } from './editList';
import { parseYaml } from './parseYaml';
import { setValue } from './setValue';

const open = (text: string) => parseYaml('k.yaml', text)[0];
const add = (text: string, index?: number, entry: unknown = 'new') =>
  addListEntry(open(text), 'list', entry, { index });

describe('addListEntry', () => {
  it.each([
    ['a block list', 'list:\n  - a\nz: 1\n', 'list:\n  - a\n  - new\nz: 1\n'],
    ['an unindented list', 'list:\n- a\n', 'list:\n- a\n- new\n'],
    ['wide dashes', 'list:\n-   a\n', 'list:\n-   a\n-   new\n'],
    ['quoted entries', "list:\n- 'a'\n", "list:\n- 'a'\n- 'new'\n"],
    [
      'a list with comments',
      'list: # 1\n  - a # 2\n  # 3\n\n# 4\nz: 1\n',
      'list: # 1\n  - a # 2\n  - new\n  # 3\n\n# 4\nz: 1\n',
    ],
    ['CRLF', 'list:\r\n  - a\r\n', 'list:\r\n  - a\r\n  - new\r\n'],
    ['CR', 'list:\r  - a\r', 'list:\r  - a\r  - new\r'],
    ['a byte-order mark', '\uFEFFlist:\n- a\n', '\uFEFFlist:\n- a\n- new\n'],
    ['no final line end', 'list:\n- a', 'list:\n- a\n- new'],
    ['anchors', 'list: &l\n- &a a\n- *a\n', 'list: &l\n- &a a\n- *a\n- new\n'],
    ['a flow list', 'list: [a, b] # c\n', 'list: [a, b, new] # c\n'],
    ['a tall flow list', 'list: [\n  a,\n]\n', 'list: [\n  a,\n  new,\n]\n'],
    ['an empty list', 'list: []\n', 'list: [new]\n'],
    ['a blank value', 'list: # c\nz: 1\n', 'list: # c\n  - new\nz: 1\n'],
    ['a written null', 'list: ~ # c\n', 'list: ["new"] # c\n'],
    ['no list', 'z:\n- a\n...\n', 'z:\n- a\nlist:\n- new\n...\n'],
    ['JSON', '{"z": 1}', '{"z": 1, "list": ["new"]}'],
    ['a last block scalar', 'z: |\n  a', 'list:\n  - new\nz: |\n  a'],
  ])('adds only the entry to %s', (_, before, after) => {
    expect(add(before)).toBe(after);
  });

  it('leaves a comment with the entry that it is about', () => {
    expect(add('list:\n  # about a\n  - a\n', 0)).toBe(
      'list:\n  - new\n  # about a\n  - a\n',
    );
  });

  it('quotes what Go would not read as text', () => {
    expect(add('list: [a]', 1, 'no')).toBe('list: [a, "no"]');
  });

  it.each([
    'other: &x [a]\nlist: *x\n',
    'list: &x [a]\nother: *x\n',
    'base: &x { list: [a] }\n<<: *x\n',
  ])('refuses a list that is shared: %j', text => {
    expect(() => add(text)).toThrow(/^k.yaml:\d: .*anchor/);
  });

  it('refuses a value that is no list', () => {
    expect(() => add('z: 1\nlist: a\n')).toThrow(
      'k.yaml:2: "list" is not a list',
    );
  });
});

it('adds to a list of any style in one insertion, and removing the entry restores the bytes', async () => {
  const pad = (columns: number) => ' '.repeat(columns);
  const comment = fc.constantFrom('', ' # - [x], "y"', '   #');
  const filler = fc.constantFrom('', '\n', '# - old\n', '      # deep\n');
  const item = fc.constantFrom('a', './b/', '"c d"', "'e'", '&n f', 'ü😀');
  const block = fc
    .tuple(
      fc.constantFrom(0, 1, 2, 4),
      comment,
      fc.array(fc.tuple(filler, item, comment), { maxLength: 4 }),
    )
    .map(
      ([indent, note, items]) =>
        `list:${note}\n${items.map(([f, i, c]) => `${f}${pad(indent)}- ${i}${c}\n`).join('')}`,
    );
  const flow = fc
    .tuple(fc.array(item, { maxLength: 3 }), fc.constantFrom('', ' '), comment)
    .map(([items, gap, c]) => `list: [${gap}${items.join(', ')}${gap}]${c}\n`);
  const tall = fc
    .array(fc.tuple(item, comment), { minLength: 1, maxLength: 3 })
    .map(
      items =>
        `list: [\n${items.map(([i, c]) => `  ${i},${c}\n`).join('')}  ]\n`,
    );
  const file = fc
    .tuple(
      fc.constantFrom('', '\uFEFF'),
      fc.constantFrom('', '---\n', '# head\n\n'),
      fc.constantFrom('', 'before: |\n  list:\n  - x\n'),
      fc.oneof(block, flow, tall, fc.constant('other:\n    - k: v\n')),
      filler,
      fc.constantFrom('', 'after: { a: 1 }\n', 'after:\n'),
      fc.constantFrom('\n', '\r\n'),
      fc.boolean(),
    )
    .map(parts => {
      const text = parts.slice(0, 6).join('');
      return (parts[7] ? text : text.trimEnd()).replaceAll('\n', parts[6]);
    });
  const entry = fc.constantFrom<unknown>('new', 'a: b', 'x,y', '1', {
    target: { kind: 'K' },
    patch: 'a: 1\nb: 2',
  });

  fc.assert(
    fc.property(file, entry, fc.nat(), (text, added, position) => {
      const before = parse(text);
      const list = before.list ?? [];
      const index = position % (list.length + 1);
      const edited = add(text, index, added);

      expect(parse(edited)).toEqual({
        ...before,
        list: list.toSpliced(index, 0, added),
      });
      let same = 0;
      while (same < text.length && text[same] === edited[same]) same++;
      expect(edited.endsWith(text.slice(same))).toBe(true);
      expect(text.includes('\r') && /[^\r]\n/.test(edited)).toBe(false);
      const dropKey = !('list' in before);
      expect(removeListEntry(open(edited), 'list', index, { dropKey })).toBe(
        text,
      );
    }),
    { seed: 20_261, numRuns: 600 },
  );
}, 120_000);

describe('setValue', () => {
  it.each([
    ['m:\n  a:\n    k: old # c\n', 'm:\n  a:\n    k: new # c\n'],
    ['m:\n  a:\n    k: >-\n      old\nz: 1\n', 'm:\n  a:\n    k: new\nz: 1\n'],
    ['m:\n  a:\n    j: 1\nz: 1\n', 'm:\n  a:\n    j: 1\n    k: new\nz: 1\n'],
    ['m:\n  a:\n  b: 1\n', 'm:\n  a:\n    k: new\n  b: 1\n'],
    ['m:\n  a: {}\n', 'm:\n  a: {"k": "new"}\n'],
    ['m:\r\n  b: 1\r\n', 'm:\r\n  b: 1\r\n  a:\r\n    k: new\r\n'],
  ])('changes only the value in %j', (before, after) => {
    expect(setValue(open(before), ['m', 'a', 'k'], 'new')).toBe(after);
  });
});
