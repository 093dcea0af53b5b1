import type { S3Access } from '../minio/Buckets';

/** What a running sandbox writes to `env.json`. */
export interface SandboxEnv {
  portalUrl: string;
  backendUrl: string;
  /** A service token. */
  backendToken: string;
  /** The name of the main cluster. */
  cluster: string;
  /** The path of its admin kubeconfig. */
  kubeconfig: string;
  /** The same for every cluster, by name. */
  kubeconfigs: Record<string, string>;
  ageKeyFile: string;
  gitea: {
    url: string;
    token: string;
    repo: string;
    username: string;
    password: string;
  };
  s3: S3Access;
  netbird: { url: string; token: string; zoneId: string };
  logDir: string;
}
