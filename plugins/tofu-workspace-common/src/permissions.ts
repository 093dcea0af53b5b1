import { createPermission } from '@backstage/plugin-permission-common';

/**
 * Read the apps that a catalog entity names.
 * @public
 */
export const appReadPermission = createPermission({
  name: 'tofu-workspace.app.read',
  attributes: { action: 'read' },
  resourceType: 'catalog-entity',
});

/**
 * Retire the apps that a catalog entity names, and dismiss their leftovers.
 * @public
 */
export const appDecommissionPermission = createPermission({
  name: 'tofu-workspace.app.decommission',
  attributes: { action: 'delete' },
  resourceType: 'catalog-entity',
});

/**
 * Read every app, with or without an entity, and the state of each cluster.
 * @public
 */
export const fleetReadPermission = createPermission({
  name: 'tofu-workspace.fleet.read',
  attributes: { action: 'read' },
});

/**
 * Dismiss any leftover, also of an app whose entity is gone.
 * @public
 */
export const leftoverDismissPermission = createPermission({
  name: 'tofu-workspace.leftover.dismiss',
  attributes: { action: 'delete' },
});

/**
 * Every permission of the plugin.
 * @public
 */
export const tofuWorkspacePermissions = [
  appReadPermission,
  appDecommissionPermission,
  fleetReadPermission,
  leftoverDismissPermission,
];
