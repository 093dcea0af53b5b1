import type { CompoundEntityRef } from '@backstage/catalog-model';
import type {
  AppRef,
  AppReport,
  ClusterStatus,
  OverviewPage,
  OverviewQuery,
  OverviewView,
  TimelineEvent,
  VerdictRequest,
  VerdictResponse,
} from './types';

/**
 * The backend's routes. Every answer holds only what the caller may see.
 * @public
 */
export interface TofuWorkspaceApi {
  getEntityApps(entity: CompoundEntityRef): Promise<{ apps: AppReport[] }>;
  getApp(app: AppRef): Promise<AppReport>;
  /** Newest first. */
  getTimeline(app: AppRef): Promise<{ events: TimelineEvent[] }>;
  list<View extends OverviewView>(
    view: View,
    query?: OverviewQuery,
  ): Promise<OverviewPage<View>>;
  /** Every matching row, whatever `limit` and `cursor` say. */
  exportCsv(view: OverviewView, query?: OverviewQuery): Promise<string>;
  /** Needs `tofu-workspace.fleet.read`. */
  getClusters(): Promise<{ clusters: ClusterStatus[] }>;
  /**
   * Needs `tofu-workspace.app.decommission`. Refused when the environment's
   * cluster is ambiguous or different owners claim the namespace.
   */
  getVerdict(request: VerdictRequest): Promise<VerdictResponse>;
  dismissLeftover(id: string): Promise<void>;
}
