/**
 * Scaffolder actions that add and retire a TofuWorkspace by pull request.
 *
 * @packageDocumentation
 */
export { scaffolderModuleTofuWorkspace as default } from './module';
