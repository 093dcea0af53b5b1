import { ENTITY_ANNOTATION } from 'backstage-plugin-tofu-workspace-common';
import { defineKind, keyOf, type Kind, type ObjectFact } from '../defineKind';
import { readCondition, readFluxRef, type FluxRef } from '../readMetadata';

export interface NamespaceFact extends ObjectFact {
  /** The workspace's labels that it lacks, as `key=value`. */
  missingLabels: string[];
  /** The comma list of the entities that may name it. */
  entities?: string;
  flux?: FluxRef;
  deletingSince?: string;
  /** The kinds and finalizers that hold up its deletion, in Kubernetes' words. */
  heldBy?: string;
}

// Their messages name kinds and finalizers, never an object.
const HOLDING = ['NamespaceContentRemaining', 'NamespaceFinalizersRemaining'];

export function namespaceKind(labels: string[]): Kind<NamespaceFact> {
  return defineKind<NamespaceFact>(
    { group: '', versions: ['v1'], kind: 'Namespace' },
    {
      read: object => ({
        missingLabels: labels.filter(label => !object.hasLabel(label)),
        entities: object.annotation(ENTITY_ANNOTATION),
        flux: readFluxRef(object),
        deletingSince: object.time('metadata.deletionTimestamp'),
        heldBy:
          HOLDING.filter(type => readCondition(object, type))
            .map(type => object.condition(type)?.string('message'))
            .join('. ') || undefined,
      }),
      keys: ({ name, flux }) => [
        name,
        flux && keyOf('flux', flux.namespace, flux.name),
      ],
      apps: ({ name }) => [name],
    },
  );
}
