/** How apps wrap a shared component. What is left out is learned from sibling apps. */
interface WrapperConfig {
  /**
   * The shared component: a path from the repository's root, or a URL.
   * `{environment}` is filled in.
   */
  component?: string;
  /** The wrapper's folder in an app's overlay. */
  folder?: string;
  /** The file of the wrapper's Secret. */
  secretFile?: string;
  /** The name of the wrapper's Secret. */
  secretName?: string;
  /** The key in the wrapper's Secret. */
  secretKey?: string;
}

export interface Config {
  tofuWorkspace?: {
    /** The layout of the GitOps repository that the scaffolder actions edit. */
    repository?: {
      /**
       * An app's overlay, with `{app}` and `{environment}` filled in. Default:
       * as the repository shows, else `k8s/apps/{app}/{environment}`.
       */
      overlayPath?: string;
      /** Environments whose apps carry no workspace. Default: `[edge]`. */
      environmentsWithoutWorkspace?: string[];
      /**
       * The domain of a new app's internal route. Default: that of sibling
       * apps, else `int.kueber.eu`.
       */
      internalDomain?: string;
      /** The wrapper of the workspace component. */
      workspace?: WrapperConfig;
      /** The wrapper of the backups component. */
      backups?: WrapperConfig;
    };
  };
}
