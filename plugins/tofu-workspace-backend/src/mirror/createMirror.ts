import type {
  AuthService,
  DiscoveryService,
  LoggerService,
} from '@backstage/backend-plugin-api';
import type { Config } from '@backstage/config';
import { createClusterSource } from '../cluster/createClusterSource';
import { KubernetesPluginSource } from '../cluster/KubernetesPluginSource';
import type { KindDefinition } from '../facts/ClusterView';
import { FleetMirror } from './FleetMirror';
import type { Mirror } from './Mirror';
import { DEFAULT_TIMINGS, type Timings } from './timings';

/**
 * A mirror of the configured clusters. It sends nothing until it is started.
 * @throws `InputError` for a bad `tofuWorkspace.clusters`.
 */
export function createMirror(options: {
  config: Config;
  logger: LoggerService;
  auth: AuthService;
  discovery: DiscoveryService;
  kinds: KindDefinition[];
  timings?: Partial<Timings>;
}): Mirror {
  const { config, logger, auth, discovery, kinds } = options;
  const timings = { ...DEFAULT_TIMINGS, ...options.timings };
  const kubernetesPlugin = new KubernetesPluginSource({
    auth,
    discovery,
    // Longer than between the mirror's own looks, so that those are all there are.
    maxAgeMs: timings.discoveryMs * 2,
    timeoutMs: timings.requestMs,
  });
  const source = createClusterSource(config, kubernetesPlugin);
  return new FleetMirror({ source, kinds, logger, timings });
}
