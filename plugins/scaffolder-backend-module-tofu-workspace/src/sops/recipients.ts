import { InputError } from '@backstage/errors';
import { refusal } from '../repository/refusal';
import { keysAt, listAt, valueAt } from '../yaml/values';
import type { Rule } from './findRule';

const OTHER_KEY_TYPES = [
  'pgp',
  'kms',
  'gcp_kms',
  'hckms',
  'azure_keyvault',
  'hc_vault',
  'hc_vault_transit_uri',
];

/** The keys that a rule names. `unsupported` describes those that we cannot encrypt to. */
export interface RuleKeys {
  recipients: string[];
  unsupported: string[];
}

export async function keysOf({ fields }: Rule): Promise<RuleKeys> {
  const isUsable = await recipientCheck();
  const groups = listAt(fields, 'key_groups');
  // With key groups, sops ignores the keys beside them.
  const sources = groups.length ? groups.flatMap(withMerged) : [fields];
  const age = [
    ...new Set(sources.flatMap(each => split(valueAt(each, 'age')))),
  ];
  const unsupported = [
    ...sources
      .flatMap(source => keysAt(source).filter(k => isSet(valueAt(source, k))))
      .filter(key => OTHER_KEY_TYPES.includes(key))
      .map(key => `a ${key} key`),
    ...age.filter(each => !isUsable(each)).map(describeUnusable),
    ...(groups.length > 1
      ? ['several key groups, which split the key between them']
      : []),
  ];
  return {
    recipients: age.filter(isUsable),
    unsupported: [...new Set(unsupported)],
  };
}

/** A rule's recipients, all of them or a refusal. */
export async function recipientsOf(rule: Rule): Promise<string[]> {
  const { recipients, unsupported } = await keysOf(rule);
  if (unsupported.length) {
    throw refusal(
      rule.place,
      `The rule names ${unsupported.join(' and ')}. The portal encrypts only to one group of native age recipients, and drops no key. Give the input recipients to choose them yourself, or add an age-only rule above this one.`,
    );
  }
  if (!recipients.length) {
    throw refusal(rule.place, 'The rule names no key. Add an age recipient.');
  }
  return recipients;
}

export async function checkRecipients(recipients: string[]): Promise<string[]> {
  const isUsable = await recipientCheck();
  const trimmed = recipients.map(each => each.trim());
  const unusable = trimmed.find(each => !isUsable(each));
  if (unusable !== undefined) {
    throw new InputError(
      `The input recipients holds ${describeUnusable(unusable)}. Give public keys that start with age1.`,
    );
  }
  return [...new Set(trimmed)];
}

function withMerged(group: unknown): unknown[] {
  return [...listAt(group, 'merge').flatMap(withMerged), group];
}

function isSet(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

function split(value: unknown): string[] {
  return [value ?? []]
    .flat()
    .flatMap(each => String(each).split(','))
    .map(each => each.trim())
    .filter(Boolean);
}

async function recipientCheck(): Promise<(recipient: string) => boolean> {
  const { Encrypter } = await import('age-encryption');
  return recipient => {
    if (!/^age1(pq1)?[^1]+$/.test(recipient)) return false;
    try {
      new Encrypter().addRecipient(recipient);
      return true;
    } catch {
      return false;
    }
  };
}

// Never quotes the text: a private key is an easy thing to paste by mistake.
function describeUnusable(recipient: string): string {
  if (recipient.startsWith('ssh-')) return 'an SSH key';
  if (/AGE-SECRET-KEY/i.test(recipient)) return 'a private age key';
  if (/\sage1/.test(recipient)) {
    return 'age recipients without a comma between them';
  }
  return /^age1[a-z-]+1/.test(recipient)
    ? 'an age plugin recipient'
    : 'an age recipient that is not valid';
}
