import type { Config } from '@backstage/config';
import type { TemplateAction } from '@backstage/plugin-scaffolder-node';
import { createCheckPullRequestAction } from './actions/createCheckPullRequestAction';
import { createFetchRepositoryAction } from './actions/createFetchRepositoryAction';
import { createOpenPullRequestAction } from './actions/createOpenPullRequestAction';
import { GitHosts } from './hosts/GitHosts';

/** The actions that fetch a repository and bring a change set back to it. */
export function createPublishActions(options: {
  config: Config;
}): TemplateAction<any, any>[] {
  const hosts = new GitHosts(options.config);
  return [
    createFetchRepositoryAction(hosts),
    createCheckPullRequestAction(hosts),
    createOpenPullRequestAction(hosts, 'gitea'),
    createOpenPullRequestAction(hosts, 'gitlab'),
  ];
}
