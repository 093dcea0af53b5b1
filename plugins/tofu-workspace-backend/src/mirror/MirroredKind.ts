import type { LoggerService } from '@backstage/backend-plugin-api';
import type {
  KindState,
  KindStatus,
} from 'backstage-plugin-tofu-workspace-common';
import type { ClusterError } from '../cluster/ClusterError';
import type { FactChange, KindDefinition } from '../facts/ClusterView';
import type { Location } from './ApiDiscovery';
import { FactStore } from './FactStore';

/** What a failed read makes of a kind. */
export function describeFailure(
  { id, group, plural }: KindDefinition,
  error: ClusterError,
): { state: KindState; message: string } {
  return error.fault === 'forbidden'
    ? {
        state: 'forbidden',
        message: `The portal may not read ${id}. Add this rule to its ClusterRole: { apiGroups: ["${group}"], resources: ["${plural}"], verbs: ["get", "list", "watch"] }`,
      }
    : { state: 'stale', message: error.message };
}

interface Options {
  definition: KindDefinition;
  logger: LoggerService;
  onFact(change: FactChange): void;
  onState(): void;
}

/** One kind in one cluster: its facts, and how far they can be trusted. */
export class MirroredKind {
  readonly definition: KindDefinition;
  readonly store: FactStore;
  /** Undefined until the kind is found, and while it is not installed. */
  location?: Location;
  state: KindState = 'syncing';
  private readonly options: Options;
  private message?: string;
  private confirmedAt?: number;
  /** The objects on which `project` threw. Without their facts they would look deleted. */
  private readonly unreadable = new Set<string>();
  private cached?: { at?: number; status: KindStatus };

  constructor(options: Options) {
    this.options = options;
    this.definition = options.definition;
    this.store = new FactStore(options.definition);
  }

  /** `heardAt` is when the cluster last answered. A working watch is current as of then. */
  status(heardAt: number): KindStatus {
    const at =
      this.state === 'live'
        ? Math.max(heardAt, this.confirmedAt ?? 0)
        : this.confirmedAt;
    // Every assessment asks for every kind, and formatting a date is slow.
    if (!this.cached || this.cached.at !== at) {
      const { kind, group, plural, id } = this.definition;
      const incomplete = this.state === 'live' && this.unreadable.size > 0;
      const status: KindStatus = {
        kind,
        group,
        plural,
        state: incomplete ? 'stale' : this.state,
        asOf: at === undefined ? undefined : new Date(at).toISOString(),
        message: incomplete
          ? `Some ${id} could not be read. The backend's log names them.`
          : this.message,
      };
      this.cached = { at, status };
    }
    return this.cached.status;
  }

  /** Records that the facts were current at that time. */
  confirm(at = Date.now()): void {
    this.confirmedAt = at;
  }

  /** Whether anything changed. Tells nobody, so that several kinds can change as one. */
  setQuietly(state: KindState, message?: string): boolean {
    const changed = state !== this.state || message !== this.message;
    this.state = state;
    this.message = message;
    this.cached = undefined;
    return changed;
  }

  set(state: KindState, message?: string): void {
    if (this.setQuietly(state, message)) {
      this.options.onState();
    }
  }

  fail(error: ClusterError): void {
    const { state, message } = describeFailure(this.definition, error);
    if (message !== this.message) {
      this.options.logger.warn(
        `${this.definition.id} is ${state}. ${message} ${error.detail ?? ''}`.trim(),
      );
    }
    this.set(state, message);
  }

  /** The ids of all objects seen, with or without a fact. */
  ids(): Set<string> {
    return new Set([...this.store.ids(), ...this.unreadable]);
  }

  /** Stores the object, or removes it if there is none. */
  apply(id: string, object?: unknown): void {
    const wasComplete = this.unreadable.size === 0;
    let change: FactChange | undefined;
    try {
      change = object ? this.store.put(id, object) : this.store.remove(id);
      this.unreadable.delete(id);
    } catch (error) {
      this.unreadable.add(id);
      this.options.logger.error(
        `Could not read ${this.definition.id} ${id}: ${error}`,
      );
    }
    if (change) {
      this.options.onFact(change);
    }
    if (wasComplete !== (this.unreadable.size === 0)) {
      this.cached = undefined;
      this.options.onState();
    }
  }
}
