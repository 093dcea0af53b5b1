import type {
  AppReport,
  Decommission,
  DecommissionStage,
  ReadinessCheck,
} from 'backstage-plugin-tofu-workspace-common';

export const BUCKET = 'restic-hz-wiki-0a1b2c3d';

export function check(
  id: string,
  fields: Partial<ReadinessCheck> = {},
): ReadinessCheck {
  return {
    id,
    title: 'A check',
    result: 'passed',
    evidence: `The evidence for ${id}.`,
    attestable: false,
    ...fields,
  };
}

export type ReportFields = Partial<Omit<AppReport, 'decommission'>> & {
  decommission?: Partial<Decommission>;
};

/** A simulated report on an app with one bucket, whose cluster offers exactly `offered`. */
export function reportOffering(
  offered: DecommissionStage | undefined,
  { decommission, ...fields }: ReportFields = {},
): AppReport {
  const stage = (name: DecommissionStage) => ({
    offered: name === offered,
    reason: `The backend's reason about ${name}.`,
  });
  const isGone = offered === 'remove';
  return {
    cluster: 'talos',
    namespace: 'wiki',
    status: isGone ? 'absent' : 'ready',
    statusReason: '',
    assessedAt: '2026-01-01T00:00:00.000Z',
    freshness: { live: true, problems: [] },
    namespaceExists: true,
    entities: [],
    complete: { buckets: true, dnsRecords: true },
    buckets: isGone
      ? []
      : [{ name: BUCKET, store: 'hetzner', guard: 'on', schedules: [] }],
    dnsRecords: [],
    modules: [],
    outputs: [],
    claims: [],
    findings: [],
    ...fields,
    decommission: {
      verdict: offered === 'destroy' ? 'ready' : 'blocked',
      phase: 'active',
      stages: {
        prepare: stage('prepare'),
        destroy: stage('destroy'),
        remove: stage('remove'),
        cancel: stage('cancel'),
      },
      checks: [check('backups-stopped')],
      keepsBackups: false,
      removes: [{ type: 'bucket', name: BUCKET }],
      leaves: [],
      ...decommission,
    },
  };
}
