import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { createModuleEvaluator } from '../facts/module/createModuleEvaluator';
import { createHclParser } from './createHclParser';

const LOCALS = `locals {
  app   = "wiki"
  on    = true
  names = ["b", "a"]
  map   = { y = { n = 2 }, "x" = { n = 1 } }
}`;

const KNOWN = [
  '"a ${local.app}  b ${local.on} "',
  '" # no comment /* nor this */ "',
  '"${local.app} ${local.app}"',
  '"tab\\t quote\\" slash\\\\ \\u00e9 \\U0001F600 $${kept} %%{kept}"',
  '"é😀${local.app}x"',
  '"${local.names}"',
  '""',
  'local.map["x"].n',
  'local.names.1',
  '(local.map).y.n',
  '{ (local.app) = 1, app = 2, "${local.app}-x" = null }',
  '{ __proto__ = 1, constructor = 2 }',
  '[ /* one */ 1, 2.5, ]',
  '!local.on',
  'local.app == "wiki" && !local.on || local.app != "x"',
  'local.on ? "yes" : "no"',
  '!local.on ? 1 : (local.on ? 2 : 3)',
  '[for name in local.names : "${local.app}-${name}" if name != "b"]',
  '[for i, name in local.names : i]',
  '[for k, v in toset(local.names) : k]',
  '{ for k, v in local.map : "${k}${k}" => v.n }',
  'toset(concat(local.names, ["a", "c"]))',
  'merge(local.map, { x = 3 })',
  '[keys(local.map), values(local.map), length(local.names)]',
  'join("-", [lower("WIKI"), tostring(1)])',
];

const plain = value =>
  JSON.parse(
    JSON.stringify(value, (_, each) => {
      if (each instanceof Map) {
        return Object.fromEntries(each);
      }
      return each instanceof Set ? [...each] : each;
    }),
  );

async function evaluate(expression, locals = LOCALS) {
  const parser = await createHclParser();
  return createModuleEvaluator(parser.body(locals)!).value(
    parser.expression(expression),
  );
}

it('gives the values that OpenTofu gives', async () => {
  const directory = mkdtempSync(`${tmpdir()}/hcl-`);
  try {
    writeFileSync(
      `${directory}/main.tf`,
      `${LOCALS}\nlocals {\n all = [\n${KNOWN.join(',\n')}\n]\n}`,
    );
    const output = execFileSync('tofu', ['console'], {
      cwd: directory,
      input: 'base64encode(jsonencode(local.all))',
      env: { PATH: process.env.PATH, CHECKPOINT_DISABLE: '1' },
    });
    const expected = JSON.parse(
      Buffer.from(JSON.parse(`${output}`), 'base64').toString(),
    );
    expect(plain(await Promise.all(KNOWN.map(each => evaluate(each))))).toEqual(
      expected,
    );
  } finally {
    rmSync(directory, { recursive: true });
  }
}, 60_000);

it.each([
  'data.x.y.z',
  'local.missing',
  'format("%s", local.app)',
  '"a-${data.x.y}"',
  '"%{ if local.on }a%{ endif }"',
  '"a ${~ local.app}"',
  '<<EOT\nwiki\nEOT',
  'data.x.y ? "same" : "same"',
  'local.on ? false : local.on ? true : true',
  'toset(["a", data.x.y])',
  '{ (data.x.y) = 1 }',
  '[for name in local.names : name if data.x.y]',
  'concat([local.names]...)',
  'local.names[*]',
  '-1',
  '1 + 1',
])('%s is unknown', async expression => {
  expect(await evaluate(expression)).toBeUndefined();
});

it('gives unknown for locals that refer to each other', async () => {
  expect(
    await evaluate('local.a', 'locals {\n a = local.b\n b = local.a\n}'),
  ).toBeUndefined();
});

it.each([
  ['text', '"xx"', (previous: string) => `"\${${previous}}\${${previous}}"`],
  ['a list', '[1]', (previous: string) => `concat(${previous}, ${previous})`],
])('gives up on %s that doubles at each step', async (_, first, double) => {
  const steps = Array.from(
    { length: 60 },
    (__, at) => `l${at + 1} = ${double(`local.l${at}`)}`,
  );
  expect(
    await evaluate(
      'local.l60',
      `locals {\nl0 = ${first}\n${steps.join('\n')}\n}`,
    ),
  ).toBeUndefined();
});

it.each([
  ['an open block', 'resource "a" "b" {', 'HCL'],
  ['JSON', '{ "resource": {} }', 'HCL'],
  ['deep nesting', `x = ${'['.repeat(20_000)}${']'.repeat(20_000)}`, 'HCL'],
  ['too much text', '# padding\n'.repeat(30_000), 'HCL'],
  ['HCL', 'locals {}', 'JSON'],
  ['a block that is no object', '{ "resource": { "a": { "b": 1 } } }', 'JSON'],
] as const)('refuses %s', async (_, text, format) => {
  expect((await createHclParser()).body(text, format)).toBeUndefined();
});

it.each([
  ['a heredoc', 'a {\n  x = <<EOT\n}\nb {\n}\nEOT\n}\n'],
  ['a comment', 'a {\n}\n/*\n}\nb {\n}\n*/\n'],
  ['a comment in a block', 'a {\n/*\n}\nb {\n# */\n}\n'],
  ['an unindented block', 'a {\nb {\n}\nb {\n}\n}\n'],
])('does not take a brace in %s for the end of a block', async (_, text) => {
  const { blocks } = (await createHclParser()).body(text)!;
  expect(blocks.map(({ type }) => type)).toEqual(['a']);
});
