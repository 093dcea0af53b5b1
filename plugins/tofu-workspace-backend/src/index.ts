/**
 * The backend of the tofu-workspace plugins.
 *
 * @packageDocumentation
 */
export { tofuWorkspacePlugin as default } from './plugin';
