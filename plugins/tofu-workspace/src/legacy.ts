/**
 * The tofu-workspace plugin for Backstage's old frontend system.
 *
 * @packageDocumentation
 */
export { isTofuWorkspaceAvailable } from 'backstage-plugin-tofu-workspace-common';
export {
  EntityTofuWorkspaceCard,
  EntityTofuWorkspaceContent,
  TofuWorkspacePage,
  tofuWorkspacePlugin,
} from './legacyPlugin';
