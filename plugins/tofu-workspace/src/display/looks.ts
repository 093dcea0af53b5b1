import Autorenew from '@mui/icons-material/Autorenew';
import Block from '@mui/icons-material/Block';
import CheckCircleOutline from '@mui/icons-material/CheckCircleOutline';
import DeleteOutline from '@mui/icons-material/DeleteOutline';
import ErrorOutline from '@mui/icons-material/ErrorOutline';
import HelpOutline from '@mui/icons-material/HelpOutline';
import HourglassDisabled from '@mui/icons-material/HourglassDisabled';
import InfoOutlined from '@mui/icons-material/InfoOutlined';
import LockOpen from '@mui/icons-material/LockOpen';
import LockOutlined from '@mui/icons-material/LockOutlined';
import PauseCircleOutline from '@mui/icons-material/PauseCircleOutline';
import PlayCircleOutline from '@mui/icons-material/PlayCircleOutline';
import RadioButtonUnchecked from '@mui/icons-material/RadioButtonUnchecked';
import RemoveCircleOutline from '@mui/icons-material/RemoveCircleOutline';
import WarningAmber from '@mui/icons-material/WarningAmber';
import type {
  AppStatus,
  BackupRun,
  Bucket,
  ClusterStatus,
  Decommission,
  DecommissionPhase,
  KindState,
  ReadinessCheck,
  Severity,
} from 'backstage-plugin-tofu-workspace-common';
import type { Look } from './Indicator';

const GOOD = 'status.ok';
const BUSY = 'info.main';
const WARN = 'status.warning';
// Red means that someone has to act.
const ACT = 'status.error';
const CALM = 'text.secondary';

function look(label: string, icon: Look['icon'], color: string): Look {
  return { label, icon, color };
}

const UNKNOWN = look('Unknown', HelpOutline, CALM);

export const STATUS_LOOKS: Record<AppStatus, Look> = {
  stuck: look('Stuck', HourglassDisabled, ACT),
  failing: look('Failing', ErrorOutline, ACT),
  unknown: UNKNOWN,
  paused: look('Paused', PauseCircleOutline, WARN),
  deleting: look('Deleting', DeleteOutline, 'primary.main'),
  progressing: look('Progressing', Autorenew, BUSY),
  ready: look('Ready', CheckCircleOutline, GOOD),
  absent: look('No workspace', RemoveCircleOutline, 'text.disabled'),
};

export const PHASE_LOOKS: Record<DecommissionPhase, Look> = {
  active: look('In use', PlayCircleOutline, 'primary.main'),
  prepared: look('Prepared', LockOpen, WARN),
  destroying: look('Destroying', DeleteOutline, BUSY),
  'no-workspace': STATUS_LOOKS.absent,
  unknown: UNKNOWN,
};

// An app in use is blocked by design, so that is no alarm.
export const VERDICT_LOOKS: Record<Decommission['verdict'], Look> = {
  ready: look('Ready to retire', CheckCircleOutline, GOOD),
  blocked: look('Blocked', LockOutlined, CALM),
  unknown: look('Cannot tell', HelpOutline, CALM),
};

export const CHECK_LOOKS: Record<ReadinessCheck['result'], Look> = {
  passed: look('Passed', CheckCircleOutline, GOOD),
  failed: look('Not met', RadioButtonUnchecked, CALM),
  unknown: UNKNOWN,
};

export const SEVERITY_LOOKS: Record<Severity, Look> = {
  error: look('Error', ErrorOutline, ACT),
  warning: look('Warning', WarningAmber, WARN),
  info: look('Note', InfoOutlined, BUSY),
};

export const GUARD_LOOKS: Record<Bucket['guard'], Look> = {
  on: look('Guard on', LockOutlined, CALM),
  off: look('Guard off', LockOpen, WARN),
  unknown: look('Guard unknown', HelpOutline, CALM),
};

export const BACKUP_LOOKS: Record<BackupRun['result'], Look> = {
  running: look('Running', Autorenew, BUSY),
  succeeded: look('Succeeded', CheckCircleOutline, GOOD),
  'nothing-to-back-up': look('Nothing to back up', WarningAmber, WARN),
  failed: look('Failed', ErrorOutline, ACT),
};

export const SYNC_LOOKS: Record<KindState | ClusterStatus['state'], Look> = {
  live: look('Live', CheckCircleOutline, GOOD),
  syncing: look('Syncing', Autorenew, BUSY),
  stale: look('Stale', WarningAmber, WARN),
  degraded: look('Degraded', WarningAmber, WARN),
  forbidden: look('Forbidden', Block, ACT),
  unreachable: look('Unreachable', ErrorOutline, ACT),
  'not-installed': look('Not installed', RemoveCircleOutline, CALM),
};
