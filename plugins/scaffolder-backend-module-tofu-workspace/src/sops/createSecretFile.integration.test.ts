import fc from 'fast-check';
import { generateAgeKey } from 'sandbox';
import {
  Checkout,
  type Files,
  fixture,
  NOTES,
  sopsConfig,
  useCheckouts,
} from '../__testUtils__/Checkout';
import { encryptDocument } from './encryptDocument';
import type { Selector } from './Selector';

jest.setTimeout(120_000);
useCheckouts();

const CREATE = 'tofu:secret:create';
const input = { app: 'notes', secretName: 'db', keys: ['a', 'b'] };
const FILE = `${NOTES}/secret-db.yaml`;
const SAFE = '^(data|stringData)$';

let other: { identity: string; recipient: string };
beforeAll(async () => {
  other = await generateAgeKey();
});

/** A config in which $1 and $2 stand for two recipients. */
const config = (text: string, path = '.sops.yaml'): Files => ({
  [path]: text
    .replaceAll('$1', fixture.recipient)
    .replaceAll('$2', other.recipient),
});
const rule = (fields: string) =>
  config(`creation_rules:\n  - ${fields.replaceAll('\n', '\n    ')}\n`);
const recipientsIn = (checkout: Checkout) =>
  checkout.yaml(FILE).sops.age.map((each: any) => each.recipient);

it('gives each key its own value, lists the Secret, and says how it was encrypted', async () => {
  const checkout = new Checkout();
  const { summary } = await checkout.run(CREATE, input);
  const { stringData } = await checkout.decrypt(FILE);
  expect(stringData.a).not.toBe(stringData.b);
  expect(await checkout.build(NOTES)).toContainEqual(
    expect.objectContaining({ metadata: { name: 'db', namespace: 'notes' } }),
  );
  expect(summary).toContain(fixture.recipient);
  expect(summary).toContain(
    'SOPS rule 1 applies (`.sops.yaml:2`, for `secret.*\\.yaml$`)',
  );
  expect((await checkout.run(CREATE, input)).changed).toBe(false);
  expect(await checkout.refusal(CREATE, { ...input, keys: ['c'] })).toContain(
    'exists without c',
  );
});

describe('recipients', () => {
  it.each([
    ['a comma list', 'age: $1,$2,'],
    ['a folded list', 'age: >-\n  $1,\n  $2'],
    ['a YAML list', 'age: [$1, $2, $1]'],
    ['anchors and merge keys', 'x: &x { age: [&a $1, $2, *a] }\n<<: *x'],
    [
      'a key group, which overrides its neighbours',
      'pgp: ABC\nkey_groups: [{ age: [$1, $2] }]',
    ],
    [
      'merged key groups',
      'key_groups: [{ merge: [{ age: [$1] }], age: [$2] }]',
    ],
  ])('all come from %s', async (_, fields) => {
    const checkout = new Checkout(rule(fields));
    await checkout.run(CREATE, input);
    expect(recipientsIn(checkout)).toEqual([
      fixture.recipient,
      other.recipient,
    ]);
    expect((await checkout.decrypt(FILE, other.identity)).kind).toBe('Secret');
  });

  it('may be post-quantum', async () => {
    const { generateHybridIdentity, identityToRecipient } =
      await import('age-encryption');
    const identity = await generateHybridIdentity();
    const checkout = new Checkout(
      sopsConfig({ age: await identityToRecipient(identity) }),
    );
    await checkout.run(CREATE, input);
    expect((await checkout.decrypt(FILE, identity)).stringData.a).toHaveLength(
      64,
    );
  });

  it.each([
    ['age: $1\npgp: ABC', 'a pgp key'],
    ['key_groups: [{ age: [$1], kms: [{ arn: x }] }]', 'a kms key'],
    ['age: [$1, ssh-ed25519 AAAA]', 'an SSH key'],
    ['age: [$1, age1yubikey1qqq]', 'an age plugin recipient'],
    ['age: [$1, age1qqq]', 'an age recipient that is not valid'],
    ['age: $1 $2', 'age recipients without a comma'],
    ['key_groups: [{ age: [$1] }, { age: [$2] }]', 'several key groups'],
    ['path_regex: .*', 'no key'],
  ])('are never dropped from %j', async (fields, expected) => {
    expect(await new Checkout(rule(fields)).refusal(CREATE, input)).toContain(
      `.sops.yaml:2: The rule names ${expected}`,
    );
  });

  it('may be named, and the summary says which keys that leaves out', async () => {
    const checkout = new Checkout(rule('age: $1\npgp: ABC'));
    const { summary } = await checkout.run(CREATE, {
      ...input,
      recipients: [other.recipient],
    });
    expect(recipientsIn(checkout)).toEqual([other.recipient]);
    expect(summary).toContain(`keys:** \`${fixture.recipient}\`, a pgp key.`);
  });

  it('make up for a missing config', async () => {
    const checkout = new Checkout({ '.sops.yaml': null });
    expect(await checkout.refusal(CREATE, input)).toContain(
      'no key to encrypt to',
    );
    await checkout.run(CREATE, { ...input, recipients: [fixture.recipient] });
    expect((await checkout.decrypt(FILE)).metadata.name).toBe('db');
  });

  it('are not quoted when they are private keys', async () => {
    const message = await new Checkout().refusal(CREATE, {
      ...input,
      recipients: [other.identity],
    });
    expect(message).toContain('a private age key');
    expect(message).not.toContain(other.identity);
  });
});

describe('the rule', () => {
  it('is the first whose RE2 pattern matches the final path from the nearest config', async () => {
    const checkout = new Checkout(
      config(
        `creation_rules:
          - { path_regex: ^k8s/, age: $1 }
          - { path_regex: '(?i)^(?P<app>NOTES)/[[:alpha:]]+/secret-db\\.yaml\\z', age: $2 }
          - { age: $1 }`,
        'k8s/apps/.sops.yaml',
      ),
    );
    await checkout.run(CREATE, input);
    expect(recipientsIn(checkout)).toEqual([other.recipient]);
  });

  it.each([
    [
      'path_regex: .*\\.sops\\.ya?ml\nage: $1',
      'set secretFile to secret-db.sops.yaml',
    ],
    ['path_regex: a(?=b)\nage: $1', 'not a pattern that sops accepts'],
    ['encrypted_regex: a\nencrypted_suffix: b\nage: $1', 'sets both'],
    ['encrypted_regex: ^spec$\nage: $1', 'in clear text'],
    ['encrypted_regex: ^a$\nage: $1', 'in clear text'],
    ['encrypted_comment_regex: x\nage: $1', 'in clear text'],
  ])(
    'is refused when it is %j, though a later one would do',
    async (fields, expected) => {
      const later = fields.includes('sops')
        ? ''
        : `  - age: ${fixture.recipient}\n`;
      const checkout = new Checkout({
        '.sops.yaml': rule(fields)['.sops.yaml'] + later,
      });
      expect(await checkout.refusal(CREATE, input)).toContain(expected);
    },
  );

  it('is not read from .sops.yml', async () => {
    const checkout = new Checkout({
      '.sops.yaml': null,
      '.sops.yml': fixture.files['.sops.yaml'],
    });
    expect(await checkout.refusal(CREATE, input)).toContain(
      'Rename it to .sops.yaml',
    );
  });

  it.each([
    [{}, 'stringData', { encrypted_regex: SAFE }],
    [{ encrypted_regex: '.*' }, 'stringData', { encrypted_regex: SAFE }],
    [
      { unencrypted_comment_regex: 'x' },
      'stringData',
      { encrypted_regex: SAFE },
    ],
    [{ unencrypted_suffix: '_plain' }, 'stringData', { encrypted_regex: SAFE }],
    [{ encrypted_regex: '^data$' }, 'data', undefined],
    [{ encrypted_suffix: 'Data' }, 'stringData', undefined],
    [
      { unencrypted_regex: '^(apiVersion|kind|metadata)$' },
      'stringData',
      undefined,
    ],
    [
      { encrypted_regex: SAFE, mac_only_encrypted: true },
      'stringData',
      undefined,
    ],
  ])(
    '%j gives encrypted %s and readable metadata',
    async (fields, field, instead) => {
      const checkout = new Checkout(
        sopsConfig({ ...fields, age: fixture.recipient }),
      );
      await checkout.run(CREATE, input);
      expect(checkout.yaml(FILE)).toMatchObject({
        apiVersion: 'v1',
        kind: 'Secret',
        metadata: { name: 'db' },
        [field]: { a: expect.stringMatching(/^ENC\[/) },
        sops: instead ?? fields,
      });
      const value = (await checkout.decrypt(FILE))[field].a;
      expect(field === 'data' ? atob(value) : value).toMatch(/^[0-9a-f]{64}$/);
    },
  );
});

it('gives sops back any tree of strings, under any selector', async () => {
  const checkout = new Checkout({}, {});
  const key = fc.oneof(
    fc.stringMatching(/^[a-z0-9._-]{1,6}$/),
    fc.constantFrom('data', 'no', '10', '2', 'x_s'),
  );
  const value = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('', 'true', '1e3', 'a\nb\n', '2026-01-01'),
  );
  const map = fc.dictionary(key, value, {
    minKeys: 1,
    maxKeys: 4,
    noNullPrototype: true,
  });
  const selector = fc.constantFrom<Selector>(
    { name: 'encrypted_regex', value: '^(data|[0-9].*)$' },
    { name: 'unencrypted_regex', value: '(?i)^META$' },
    { name: 'encrypted_suffix', value: 'a' },
    { name: 'unencrypted_suffix', value: '_s' },
  );
  await fc.assert(
    fc.asyncProperty(
      map,
      map,
      selector,
      fc.boolean(),
      async (meta, data, chosen, macOnlyEncrypted) => {
        const encryption = {
          recipients: [fixture.recipient],
          selector: chosen,
          macOnlyEncrypted,
        };
        checkout.write({
          'a.yaml': await encryptDocument({ meta, data }, encryption),
        });
        expect(await checkout.decrypt('a.yaml')).toEqual({ meta, data });
      },
    ),
    { seed: 20_262, numRuns: 40 },
  );
});
