import { randomBytes } from 'node:crypto';
import { code } from '../changes/markdown';
import { formatPlace, refusal } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { encryptDocument } from './encryptDocument';
import { findRule, NoRuleError, type Rule } from './findRule';
import { checkRecipients, keysOf, recipientsOf } from './recipients';
import { encrypts, type Selector } from './Selector';

export interface NewSecret {
  path: string;
  name: string;
  namespace?: string;
  /** Each gets a value of its own. */
  keys: string[];
  /** Used in place of the rule's keys. */
  recipients?: string[];
}

const SAFE_SELECTOR: Selector = {
  name: 'encrypted_regex',
  value: '^(data|stringData)$',
};

// Kustomize reads or adds these before Flux decrypts the object.
const MUST_STAY_READABLE = [
  ['apiVersion'],
  ['kind'],
  ['metadata', 'name'],
  ['metadata', 'namespace'],
  ['metadata', 'labels'],
  ['metadata', 'annotations'],
];

/**
 * Plans an encrypted Secret with random values, which exist only inside this
 * function. Returns lines of Markdown on how it was encrypted.
 */
export async function createSecretFile(
  repository: Repository,
  secret: NewSecret,
): Promise<string[]> {
  const { path, name, namespace, keys } = secret;
  const named = secret.recipients?.length
    ? await checkRecipients(secret.recipients)
    : undefined;
  const rule = ruleFor(repository, path, named);
  const recipients = named ?? (await recipientsOf(rule!));

  const own = rule?.selector;
  const isFit = own && !MUST_STAY_READABLE.some(each => encrypts(own, each));
  const selector = isFit ? own : SAFE_SELECTOR;
  const field = ['stringData', 'data'].find(each =>
    keys.every(key => encrypts(selector, [each, key])),
  );
  if (!field) {
    throw refusal(
      rule!.place,
      `This is the first rule that matches ${path}, and its ${selector.name} would leave the Secret's values in clear text. Set "encrypted_regex: ${SAFE_SELECTOR.value}" on it, or add such a rule above it.`,
    );
  }

  // Hex has no "$", which Flux's variable substitution would take for its own.
  const generate = (): string =>
    Buffer.from(randomBytes(32).toString('hex')).toString(
      field === 'data' ? 'base64' : 'utf8',
    );
  const text = await encryptDocument(
    {
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { name, ...(namespace && { namespace }) },
      [field]: Object.fromEntries(keys.map(key => [key, generate()])),
    },
    { recipients, selector, macOnlyEncrypted: rule?.macOnlyEncrypted ?? false },
  );
  repository.create(path, text);

  return [
    `The Secret ${code(name)} is new, with 256 random bits in ${keys.map(code).join(', ')}. It is encrypted to ${recipients.map(shortened).join(', ')}.`,
    ...(await describeRule(rule, named)),
    ...(rule && !isFit
      ? [
          `That rule would also encrypt the Secret's kind or metadata, which kustomize must read, so the file has ${code(`encrypted_regex: ${SAFE_SELECTOR.value}`)} instead.`,
        ]
      : []),
  ];
}

function ruleFor(
  repository: Repository,
  path: string,
  named?: string[],
): Rule | undefined {
  try {
    return findRule(repository, path);
  } catch (error) {
    if (named && error instanceof NoRuleError) return undefined;
    throw error;
  }
}

async function describeRule(rule?: Rule, named?: string[]): Promise<string[]> {
  if (!rule)
    return ['No SOPS rule matches; the template named the recipients.'];
  const pattern = rule.pathRegex ? code(rule.pathRegex) : 'any path';
  const used = `SOPS rule ${rule.number} applies (${code(formatPlace(rule.place))}, for ${pattern}).`;
  if (!named) return [used];

  const { recipients, unsupported } = await keysOf(rule);
  const omitted = [
    ...recipients.filter(each => !named.includes(each)).map(shortened),
    ...unsupported,
  ];
  return [
    `${used} The template named the recipients in place of its keys.`,
    ...(omitted.length
      ? [`**Left out of that rule's keys:** ${omitted.join(', ')}.`]
      : []),
  ];
}

/** A post-quantum recipient has nearly 2,000 characters. */
function shortened(recipient: string): string {
  return code(
    recipient.length > 80
      ? `${recipient.slice(0, 24)}…${recipient.slice(-12)}`
      : recipient,
  );
}
