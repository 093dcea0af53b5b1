import type { StateLocation } from 'backstage-plugin-tofu-workspace-common';
import type { ProviderConfigFact } from '../../facts/kinds/providerConfigs';
import type { WorkspaceFact } from '../../facts/kinds/workspaces';
import {
  UNKNOWN_ARGUMENTS,
  type StateSettings,
} from '../../facts/module/readStateSettings';
import { hostOf } from '../../facts/originOf';

/** `key` is the same for two workspaces exactly when they write one object. */
export interface LocatedState {
  location: StateLocation;
  key?: string;
}

/** Lays the sources over one another in the order in which OpenTofu does. */
function settingsOf(
  { module }: WorkspaceFact,
  config: ProviderConfigFact | undefined,
): StateSettings {
  const configuration = config?.configuration;
  const seesAll =
    module.form === 'inline' && configuration && !configuration.extendsModule;
  return {
    ...(seesAll
      ? { backend: 'local', encrypted: false }
      : { backend: null, encrypted: null }),
    ...module.state,
    ...(configuration
      ? { ...configuration.state, ...configuration.backendFile }
      : UNKNOWN_ARGUMENTS),
    ...module.stateOverrides,
  };
}

export function locateState(
  workspace: WorkspaceFact,
  config: ProviderConfigFact | undefined,
): LocatedState {
  const {
    backend,
    encrypted,
    endpoint,
    bucket,
    key,
    prefix = 'env:',
  } = settingsOf(workspace, config);
  const name = workspace.externalName;
  const common = {
    backend: backend ?? undefined,
    workspace: name,
    encrypted: encrypted ?? undefined,
  };
  if (backend !== 's3') {
    return { location: common };
  }

  let path: string | undefined;
  if (key && name === 'default') {
    path = key;
  } else if (key && prefix !== null) {
    path = [prefix, name, key].join('/').split('/').filter(Boolean).join('/');
  }
  return {
    location: {
      ...common,
      endpoint: endpoint ?? undefined,
      bucket: bucket ?? undefined,
      prefix: prefix ?? undefined,
      key: key ?? undefined,
      path,
    },
    key:
      bucket && path && endpoint !== null
        ? `state:${endpoint ? hostOf(endpoint) : ''}/${bucket}/${path}`
        : undefined,
  };
}
