import {
  coreServices,
  createBackendModule,
} from '@backstage/backend-plugin-api';
import {
  catalogConditions,
  createCatalogConditionalDecision,
} from '@backstage/plugin-catalog-backend/alpha';
import {
  AuthorizeResult,
  isResourcePermission,
} from '@backstage/plugin-permission-common';
import type { PermissionPolicy } from '@backstage/plugin-permission-node';
import { policyExtensionPoint } from '@backstage/plugin-permission-node/alpha';

/** The Kubernetes plugin would otherwise show any team what ours keeps from it. */
const GUARDED = /^(tofu-workspace|kubernetes)\./;

/** Teams see and retire the apps that they own; the admin groups, all apps. */
function ownersOnlyPolicy(adminGroups: string[]): PermissionPolicy {
  return {
    async handle({ permission }, user) {
      const claims = user?.info.ownershipEntityRefs ?? [];
      const isAdmin = claims.some(ref => adminGroups.includes(ref));
      if (isAdmin || !GUARDED.test(permission.name)) {
        return { result: AuthorizeResult.ALLOW };
      }
      if (isResourcePermission(permission, 'catalog-entity')) {
        return createCatalogConditionalDecision(
          permission,
          catalogConditions.isEntityOwner({ claims }),
        );
      }
      return { result: AuthorizeResult.DENY };
    },
  };
}

export const ownersOnlyPolicyModule = createBackendModule({
  pluginId: 'permission',
  moduleId: 'owners-only-policy',
  register(env) {
    env.registerInit({
      deps: { config: coreServices.rootConfig, policy: policyExtensionPoint },
      async init({ config, policy }) {
        const adminGroups = config.getOptionalStringArray('portal.adminGroups');
        policy.setPolicy(ownersOnlyPolicy(adminGroups ?? []));
      },
    });
  },
});
