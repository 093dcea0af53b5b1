import { defineKind, type ObjectFact } from '../defineKind';
import { readCondition } from '../readMetadata';

/** Shows that a Secret was delivered, without any right to read it. */
export interface ExternalSecretFact extends ObjectFact {
  secret?: string;
  delivered?: boolean;
  reason?: string;
}

export const externalSecretKind = defineKind<ExternalSecretFact>(
  {
    group: 'external-secrets.io',
    versions: ['v1', 'v1beta1'],
    kind: 'ExternalSecret',
  },
  {
    read(object) {
      const delivered = readCondition(object, 'Ready');
      return {
        secret:
          object.string('spec.target.name') ?? object.string('metadata.name'),
        delivered,
        reason: delivered
          ? undefined
          : object.condition('Ready')?.string('reason'),
      };
    },
  },
);
