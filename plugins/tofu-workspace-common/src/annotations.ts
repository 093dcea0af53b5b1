import type { Entity } from '@backstage/catalog-model';
import { InputError } from '@backstage/errors';

/**
 * On an entity: a comma list of `cluster/namespace`, or of `namespace` for
 * every cluster that has it.
 * @public
 */
export const NAMESPACE_ANNOTATION = 'tofu-workspace/namespace';

/**
 * On an entity: its GitOps repository, in the form of the templates' `repoUrl`.
 * @public
 */
export const REPO_URL_ANNOTATION = 'tofu-workspace/repo-url';

/**
 * On a Namespace: a comma list of the entity refs that may name it.
 * @public
 */
export const ENTITY_ANNOTATION = 'tofu-workspace/entity';

/**
 * On an entity: read when it has no {@link NAMESPACE_ANNOTATION}.
 * @public
 */
export const KUBERNETES_NAMESPACE_ANNOTATION =
  'backstage.io/kubernetes-namespace';

const NAMESPACE_NAME = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;

/**
 * A namespace that an entity names, in one cluster or in all that have it.
 * @public
 */
export interface NamespaceTarget {
  cluster?: string;
  namespace: string;
}

function annotationOf(entity: Entity): string | undefined {
  return [NAMESPACE_ANNOTATION, KUBERNETES_NAMESPACE_ANNOTATION].find(key =>
    entity.metadata.annotations?.[key]?.trim(),
  );
}

/**
 * Whether the entity names a namespace, well formed or not.
 * @public
 */
export function isTofuWorkspaceAvailable(entity: Entity): boolean {
  return annotationOf(entity) !== undefined;
}

/**
 * The namespaces that an entity names.
 * @throws `InputError` when the annotation is malformed.
 * @public
 */
export function namespaceTargetsOf(entity: Entity): NamespaceTarget[] {
  const key = annotationOf(entity);
  const entries = (key ? entity.metadata.annotations![key] : '')
    .split(',')
    .map(entry => entry.trim())
    .filter(Boolean);

  return entries.map(entry => {
    // A cluster's name may hold slashes, as an EKS ARN does; a namespace cannot.
    const slash = entry.lastIndexOf('/');
    const namespace = entry.slice(slash + 1);
    if (slash === 0 || !NAMESPACE_NAME.test(namespace)) {
      throw new InputError(
        `The annotation ${key} holds "${entry}". Expected "namespace" or "cluster/namespace", with a namespace of lower-case letters, digits and hyphens.`,
      );
    }
    return slash < 0
      ? { namespace }
      : { cluster: entry.slice(0, slash), namespace };
  });
}
