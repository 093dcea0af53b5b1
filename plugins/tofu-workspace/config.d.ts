export interface Config {
  tofuWorkspace?: {
    /**
     * The software templates that the screens link to, as entity refs.
     * @deepVisibility frontend
     */
    templates?: {
      /** Default: `template:default/tofu-add-workspace`. */
      addWorkspace?: string;
      /** Default: `template:default/tofu-create-app`. */
      createApp?: string;
      /** Default: `template:default/tofu-add-environment`. */
      addEnvironment?: string;
      /** Default: `template:default/tofu-retire-app`. */
      retireApp?: string;
      /**
       * The GitOps repository to fill in, as `host?owner=o&repo=r`. An entity's
       * `tofu-workspace/repo-url` annotation overrides it.
       */
      repoUrl?: string;
    };
  };
}
