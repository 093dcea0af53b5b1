import type { ExternalSecretFact } from '../../facts/kinds/externalSecrets';
import type { Situation } from '../Situation';

function secretsOf({ namespace, workspace, config }: Situation): string[] {
  const ofConfig = (config?.secrets ?? []).filter(
    secret => (secret.namespace ?? config?.namespace) === namespace,
  );
  return [
    ...new Set([
      ...(workspace?.secrets ?? []),
      ...ofConfig.map(secret => secret.name),
    ]),
  ];
}

/** What the destroy needs, the app's deletion would take, and no effective Usage holds back. */
export function unheldDependencies(situation: Situation): string[] {
  const { workspace, config, usages } = situation;
  if (!workspace) {
    return [];
  }
  const ownConfig =
    config && (config.namespace || config.composed)
      ? [[workspace.config.kind, config.name]]
      : [];
  // The Usages that go with a cluster-scoped Workspace cannot name an object in a namespace.
  const secrets = workspace.namespace
    ? secretsOf(situation).map(name => ['Secret', name])
    : [];
  return [...ownConfig, ...secrets]
    .filter(
      ([kind, name]) =>
        !usages.some(
          usage =>
            usage.effective &&
            usage.workspace === workspace.name &&
            usage.ofKind === kind &&
            usage.ofName === name,
        ),
    )
    .map(([kind, name]) => `${kind} "${name}"`);
}

/** The ExternalSecrets that deliver what the workspace reads. */
export function credentialsOf(situation: Situation): ExternalSecretFact[] {
  const needed = secretsOf(situation);
  return situation.externalSecrets.filter(
    ({ secret }) => secret && needed.includes(secret),
  );
}
