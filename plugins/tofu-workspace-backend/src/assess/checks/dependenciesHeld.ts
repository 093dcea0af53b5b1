import type { WorkspaceFact } from '../../facts/kinds/workspaces';
import type { App } from '../App';
import { credentialsOf, unheldDependencies } from '../resources/dependencies';
import { listOf } from '../wording';
import { failed, passed, unknown, type Check, type Outcome } from './Check';

function outcomeOf(app: App, { config }: WorkspaceFact): Outcome {
  if (!app.config || app.config.deleting) {
    return failed(
      `${config.kind} "${config.name}" is missing or being deleted.`,
      'Ask the platform team to restore it.',
    );
  }
  const unheld = unheldDependencies(app);
  if (unheld.length) {
    return failed(
      `No ready Usage protects ${listOf(unheld)}, which could be deleted before the destroy has run.`,
      'Wait for Crossplane. If it stays so, ask the platform team to check the Composition’s Usages.',
    );
  }
  const undelivered = credentialsOf(app).find(each => !each.delivered);
  if (undelivered) {
    const outcome = undelivered.delivered === false ? failed : unknown;
    return outcome(
      `ExternalSecret "${undelivered.name}" does not report that it delivered its Secret.`,
      'Ask the platform team to check External Secrets.',
    );
  }
  return passed(
    'The ProviderConfig is there, and nothing that the destroy needs can be deleted before it.',
  );
}

export const dependenciesHeld: Check = {
  code: 'dependencies-held',
  needs: ['workspaces', 'providerConfigs', 'usages', 'externalSecrets'],
  when: 'destroy',
  run: app =>
    app.workspace
      ? [
          {
            title: 'The ProviderConfig and Usages are in place',
            ...outcomeOf(app, app.workspace),
          },
        ]
      : [],
};
