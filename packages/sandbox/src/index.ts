export { checkoutPath } from './checkout';
export {
  renderComposition,
  type CompositionInput,
} from './composition/renderComposition';
export { GiteaClient, GiteaError, type GiteaUser } from './gitea/GiteaClient';
export { startGitea, type Gitea } from './gitea/startGitea';
export { appFiles, type AppLayout } from './gitops/appFiles';
export { layOutRepository } from './gitops/layOutRepository';
export { generateAgeKey } from './gitops/sops';
export { readTree, writeTree, type Tree } from './gitops/Tree';
export {
  hasUpstreamCrds,
  installCrds,
  minimalCrd,
  platformCrds,
  poolCrds,
} from './kubernetes/crds';
export { kinds, poolKinds, type Kind } from './kubernetes/kinds';
export { KubeClient, KubeError } from './kubernetes/KubeClient';
export { parseManifests } from './kubernetes/manifests';
export { ref, type KubeObject, type ObjectRef } from './kubernetes/objects';
export {
  startControlPlane,
  type ControlPlane,
} from './kubernetes/startControlPlane';
export { Buckets } from './minio/Buckets';
export { startMinio, type Minio } from './minio/startMinio';
export { startNetbird, type Netbird } from './netbird/startNetbird';
export { startPostgres, type Postgres } from './postgres/startPostgres';
export { freePort } from './process/ports';
export { run } from './process/run';
export { Scope } from './process/Scope';
export { answers, startServer } from './process/startServer';
export { waitFor } from './process/waitFor';
export type { SandboxEnv } from './cli/SandboxEnv';
export { demoApps } from './demo/demoApps';
export { organization } from './demo/organization';
export { seedDemo } from './demo/seedDemo';
export { buildApp } from './portal/buildApp';
export { portalConfig } from './portal/portalConfig';
export { startPortal, type Portal } from './portal/startPortal';
export { startPlatform, type Platform } from './startPlatform';
export { installPoolKinds } from './demo/pools';
