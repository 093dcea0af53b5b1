/**
 * API types and client, permissions and annotations of the tofu-workspace plugins.
 *
 * @packageDocumentation
 */
export * from './annotations';
export * from './permissions';
export * from './signals';
export * from './TofuWorkspaceApi';
export * from './TofuWorkspaceClient';
export * from './types';
