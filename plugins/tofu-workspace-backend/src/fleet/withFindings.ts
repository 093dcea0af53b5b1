import type { Finding, Severity } from 'backstage-plugin-tofu-workspace-common';
import type { Assessment } from '../assess/Assessor';

/** Lower is worse. */
export const SEVERITY_RANK: Record<Severity, number> = {
  error: 0,
  warning: 1,
  info: 2,
};

/** Adds history's findings to those of the present, worst first. */
export function withFindings(app: Assessment, more: Finding[]): Assessment {
  if (more.length === 0) {
    return app;
  }
  const findings = [...app.findings, ...more].sort(
    (a, b) => SEVERITY_RANK[a.severity] - SEVERITY_RANK[b.severity],
  );
  return { ...app, findings };
}
