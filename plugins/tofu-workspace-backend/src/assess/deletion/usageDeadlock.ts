import { keepEverything, type Cause } from './Cause';

export const usageDeadlock: Cause = {
  code: 'deletion-usage-deadlock',
  diagnose: (app, { failure }) =>
    failure === 'provider-config-usage-refused'
      ? {
          stuck: true,
          summary:
            'The namespace was deleted before its workspace, so the destroy cannot start.',
          cause:
            'The provider has to create a ProviderConfigUsage before each run, and Kubernetes creates nothing in a terminating namespace. Neither waiting nor turning the guard off will help. Another time, remove the workspace first and the namespace after it.',
          waysOut: [
            ...keepEverything(app),
            {
              title: 'Then clean up by hand',
              text: 'Note what is at stake before the Workspace goes, since nothing else in the cluster names it. Delete the DNS records and keys at their providers, and the buckets and state only if nobody needs the backups.',
              commands: [],
            },
          ],
        }
      : undefined,
};
