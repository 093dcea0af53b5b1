import type {
  PermissionCondition,
  PermissionCriteria,
} from '@backstage/plugin-permission-common';
import type { EntitySummary } from 'backstage-plugin-tofu-workspace-common';

/**
 * False only where a policy's ownership rule certainly refuses the entity. It
 * spares the catalog thousands of checks, and never grants anything itself.
 */
export function couldMatch(
  criteria: PermissionCriteria<PermissionCondition>,
  entity: EntitySummary,
): boolean {
  if ('allOf' in criteria) {
    return criteria.allOf.every(part => couldMatch(part, entity));
  }
  if ('anyOf' in criteria) {
    return criteria.anyOf.some(part => couldMatch(part, entity));
  }
  if ('rule' in criteria && criteria.rule === 'IS_ENTITY_OWNER') {
    const claims = criteria.params?.claims;
    return (
      !Array.isArray(claims) ||
      entity.owners.some(owner => claims.includes(owner))
    );
  }
  return true;
}
