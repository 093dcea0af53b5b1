import { randomBytes } from 'node:crypto';
import { packError } from '../assess/__testUtils__/scenario';
import { readFailure } from './readFailure';

const textOf = (message: string, secrets: string[] = []) =>
  readFailure(message, secrets).text;

it('unpacks the later errors that the summary leaves out', () => {
  expect(
    textOf(packError('Error: first\n\nError: second\n', 'create failed')),
  ).toBe(
    'create failed: OpenTofu encountered an error.\n\nError: first\n\nError: second',
  );
});

it('reads what there is of a message that was cut', () => {
  const noise = Array.from(
    { length: 300 },
    (_, at) => `line ${at * 7919}`,
  ).join('\n');
  const failure = readFailure(
    packError(`decryption failed\n${noise}`).slice(0, 600),
    [],
  );
  expect(failure.code).toBe('state-undecryptable');
  expect(failure.text).not.toContain('H4sI');
});

it.each([
  [
    'invalid',
    packError('Error: state-locked').replace(/H4sI[^"]*/, 'bm90IGd6aXA='),
  ],
  ['oversized', packError(`Error: state-locked\n${'x'.repeat(20_000_000)}`)],
])('keeps the summary of an %s message', (_, message) => {
  expect(textOf(message)).toMatch(
    /Summary: state-locked\n\n\(The full error is damaged or too large to show\.\)$/,
  );
});

it('recognises a cause at the end of a long text, and keeps both ends', () => {
  const failure = readFailure(
    packError(`start\n${'filler words\n'.repeat(2000)}BucketNotEmpty`),
    [],
  );
  expect(failure).toEqual({
    code: 'bucket-not-empty',
    text: expect.stringMatching(/start[^]{3000,4000}BucketNotEmpty$/),
  });
});

it('recognises a phrase that a line break cuts', () => {
  expect(readFailure(packError('passphrase is too\nshort'), []).code).toBe(
    'passphrase-too-short',
  );
});

it.each([
  [
    'plain',
    'Error: Invalid\n\n  on main.tf line 3:\n   3:   x = "hunter two"\n    ├────\n    │ var.y is "hunter two"\n\nDetail.',
  ],
  [
    'coloured',
    '\u001b[31m╷\u001b[0m\n\u001b[31m│\u001b[0m \u001b[1mError: \u001b[0mInvalid\n│ \n│   on main.tf line 3:\n│    3:   x = "hunter two"\n│     ├────\n│     │ var.y is "hunter two"\n│ \n│ Detail.\n╵',
  ],
])('drops quoted source and values from %s output', (_, stderr) => {
  expect(textOf(packError(stderr))).toMatch(
    /\nError: Invalid\n\n {2}on main.tf line 3:\n\nDetail\.$/,
  );
});

it.each([
  'Get "https://user:hunter2@example.org/x"',
  'Get "https://example.org/x?X-Amz-Signature=hunter2&a=b"',
  'passphrase = "hunter two"',
  'AWS_SECRET_ACCESS_KEY=hunter',
  '{"application_key": "hunter two"}',
  'password: hunter2',
  'Authorization: Token hunter2hunter2',
  '-----BEGIN KEY-----\nhunter\n-----END KEY-----',
  'the value hunterK005AbCdEfGh1jKlMnOpQrStUv is refused',
  'the value correct hunter\nbattery is refused',
])('hides the secret in %j', message => {
  expect(
    textOf(packError(`Error: ${message}`), ['correct hunter battery']),
  ).not.toContain('hunter');
});

it('hides a generated passphrase wherever it turns up', () => {
  const passphrase = randomBytes(32).toString('hex');
  expect(textOf(`cannot use ${passphrase} here`)).toBe(
    'cannot use [hidden] here',
  );
});

it.each([
  'deleting S3 Bucket (restic-hetzner-a-rather-long-name-1a2b3c4d): BucketAlreadyOwnedByYou',
  'Secret "tofu-encryption" not found',
  'no passphrase provided: token invalid',
])('leaves %j readable', message => {
  expect(textOf(message, ['true', ''])).toBe(message);
});
