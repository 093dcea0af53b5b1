/**
 * The tofu-workspace plugin for Backstage's new frontend system.
 *
 * @packageDocumentation
 */
export { tofuWorkspaceApiRef } from './api/tofuWorkspaceApiRef';
export { plugin as default } from './plugin';
