import { credentialsOf } from '../resources/dependencies';
import type { Rule } from './Rule';

export const credentialsNotDelivered: Rule = {
  code: 'credentials-not-delivered',
  find: app =>
    credentialsOf(app)
      .filter(({ delivered }) => delivered === false)
      .map(({ name, secret, reason }) => ({
        severity: 'error',
        title: `The credentials in Secret "${secret}" are not being delivered`,
        detail: `ExternalSecret "${name}" reports ${reason ?? 'a failure'}. The workspace has either no credentials or old ones.`,
        fix: 'Ask the platform team to check External Secrets and the store that it reads.',
      })),
};
