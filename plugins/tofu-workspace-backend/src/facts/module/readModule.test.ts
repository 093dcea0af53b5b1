import { createHclParser } from '../../hcl/createHclParser';
import { Fields } from '../Fields';
import { readModule } from './readModule';
import { readModuleSource } from './readModuleSource';

async function read(module, inputs = {}) {
  return readModule(
    new Fields({ source: 'Inline', module, ...inputs }),
    await createHclParser(),
  );
}

const bucket = (body: string) =>
  `resource "minio_s3_bucket" "b" {\n${body}\n}\n`;

describe('a bucket named by a variable', () => {
  const module = `variable "name" { default = "default" }\n${bucket('bucket = var.name')}`;
  const vars = [{ key: 'name', value: 'vars' }];

  it.each([
    [{}, 'default'],
    [{ vars }, 'vars'],
    [{ varmap: { name: 'varmap' } }, 'varmap'],
    [{ env: [{ name: 'TF_VAR_name', value: 'env' }] }, 'env'],
    [{ vars, env: [{ name: 'TF_VAR_name', value: 'env' }] }, 'vars'],
    [
      { env: [{ name: 'TF_VAR_name', secretKeyRef: { name: 's' } }] },
      undefined,
    ],
    [{ vars, varFiles: [{ source: 'SecretKey' }] }, undefined],
    [{ vars, varmap: { name: 'varmap' } }, undefined],
    [{ vars, destroyArgs: ['-var=name=other'] }, undefined],
  ])('with %j is %s', async (inputs, name) => {
    expect((await read(module, inputs)).resources).toEqual([
      expect.objectContaining({ name }),
    ]);
  });

  it('is unknown when the variable is sensitive', async () => {
    const secret = module.replace('default = "default"', 'sensitive = true');
    expect(JSON.stringify(await read(secret, { vars }))).not.toContain('vars');
  });
});

it('converts variables to their declared types', async () => {
  const { resources } = await read(
    `variable "names" { type = set(string) }
     variable "keep" { type = bool }
     ${bucket('for_each = var.names\nbucket = each.value\nlifecycle { prevent_destroy = var.keep == true }')}`,
    {
      vars: [
        { key: 'names', value: '["b", "a"]' },
        { key: 'keep', value: 'true' },
      ],
    },
  );
  expect(resources).toMatchObject([
    { name: 'a', guard: 'on' },
    { name: 'b', guard: 'on' },
  ]);
});

it.each([
  ['count = 0\nbucket = "a"', []],
  ['count = 2\nbucket = "a${count.index}"', ['a0', 'a1']],
  ['count = data.x.y\nbucket = "a"', [undefined]],
  ['count = 5000\nbucket = "a"', [undefined]],
  ['for_each = {}\nbucket = each.key', []],
  [
    'for_each = { a = "x", b = data.x.y }\nbucket = each.value',
    ['x', undefined],
  ],
  ['bucket_prefix = "a"', [undefined]],
])('%j makes the buckets %j', async (body, names) => {
  expect((await read(bucket(body))).resources.map(({ name }) => name)).toEqual(
    names,
  );
});

it.each([
  ['', 'off'],
  ['# lifecycle { prevent_destroy = true }', 'off'],
  ['tags = { note = "prevent_destroy = true" }', 'off'],
  ['lifecycle { prevent_destroy = "true" }', 'on'],
  ['lifecycle {\r\n  /* keep */ prevent_destroy=true // always\r\n}', 'on'],
  ['lifecycle { prevent_destroy = var.undeclared }', 'unknown'],
])('%j leaves the guard %s', async (body, guard) => {
  expect((await read(`\uFEFF${bucket(body)}`)).resources[0].guard).toBe(guard);
});

it('reads a JSON module like the same one in HCL', async () => {
  const json = {
    '//': 'a comment',
    terraform: {
      backend: { s3: { bucket: 'states' } },
      encryption: { state: { method: 'method.aes_gcm.a' } },
    },
    locals: [{ names: { one: {} } }, { suffix: { x: '0a' } }],
    module: { dns: { source: 'github.com/a/b?ref=v1.0.0' } },
    resource: {
      b2_bucket: {
        b: [
          {
            for_each: '${local.names}',
            bucket_name: '${each.key}-${local.suffix["x"]}',
            lifecycle: { prevent_destroy: true },
          },
        ],
      },
      b2_application_key: {
        k: { key_name: 'key', bucket_ids: ['${b2_bucket.b["one"].bucket_id}'] },
      },
    },
  };
  const facts = await read(JSON.stringify(json), { inlineFormat: 'JSON' });
  expect(facts).toMatchObject({
    resources: [
      { name: 'one-0a', guard: 'on' },
      { name: 'key', bucket: 'one-0a' },
    ],
    calls: [{ name: 'dns', version: 'v1.0.0' }],
    state: { backend: 's3', bucket: 'states', encrypted: true },
  });
});

it.each([
  [undefined, {}],
  [' \n', {}],
  ['locals {}', { source: undefined }],
  ['locals {}', { vars: 'name=x' }],
])('the module %j with %j is unreadable, not empty', async (module, inputs) => {
  expect((await read(module, inputs)).form).toBe('unreadable');
});

it('does not show a module that is marked as remote by mistake', async () => {
  expect(
    JSON.stringify(
      await read('locals { a = "hunter2" }', { source: 'Remote' }),
    ),
  ).not.toContain('hunter2');
});

it.each([
  ['git::https://example.org/m.git?ref=v0.7.0', undefined],
  ['git::https://example.org/m.git?depth=1&ref=dns/v1.2.3-rc.1', undefined],
  ['git::ssh://git@example.org/m.git?ref=0a1b2c3d', undefined],
  ['git::https://example.org/m.git?ref=release-1.2', 'branch'],
  ['git::https://example.org/m.git?ref=refs/heads/v1.2.3', 'branch'],
  ['git@example.org:m.git//dns', 'none'],
  ['https://example.org/m.git?ref=', 'none'],
  ['https://example.org/m.zip', undefined],
  ['../fg-policy', undefined],
])('the source %s has the loose pin %s', (address, pin) => {
  expect(readModuleSource('m', address)).toMatchObject({
    source: address.split('?')[0],
  });
  expect(readModuleSource('m', address).pin).toBe(pin);
});
