import { keepEverything, type Cause } from './Cause';

export const dependencyGone: Cause = {
  code: 'deletion-dependency-gone',
  diagnose(app, { failure }) {
    if (
      failure !== 'provider-config-unavailable' &&
      failure !== 'secret-unavailable'
    ) {
      return undefined;
    }
    const missing =
      failure === 'secret-unavailable' ? 'A Secret' : 'The ProviderConfig';
    const terminating = app.namespaceFact?.deletingSince !== undefined;
    const restore = {
      title: 'Put it back, so that the destroy can run',
      text: 'This works while the namespace is active. The full error names what is missing. It has to be as it was: the same passphrase, the same state location.',
      commands: [],
    };
    return {
      stuck: true,
      summary: `${missing} that the destroy needs is gone.`,
      cause: terminating
        ? 'It cannot be put back, because Kubernetes creates nothing in a terminating namespace.'
        : 'OpenTofu cannot run without it.',
      waysOut: terminating
        ? keepEverything(app)
        : [restore, ...keepEverything(app)],
    };
  },
};
