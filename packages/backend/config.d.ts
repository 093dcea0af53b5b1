export interface Config {
  portal?: {
    /** Entity refs of the groups or users that see and retire every app. */
    adminGroups?: string[];
  };
}
