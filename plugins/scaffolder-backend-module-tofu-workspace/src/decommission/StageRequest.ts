import type {
  AppReport,
  DecommissionStage,
} from 'backstage-plugin-tofu-workspace-common';
import type { WorkspaceKind } from '../layout/readWorkspaceKind';
import type { Target } from './Target';

/** Everything that a stage is decided on. */
export interface StageRequest {
  stage: DecommissionStage;
  /** The ids of the checks that the initiator vouches for. */
  attest: string[];
  initiator: string;
  target: Target;
  report: AppReport;
  workspace: WorkspaceKind;
}
