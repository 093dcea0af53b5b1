import type {
  DecommissionStage,
  ExternalResource,
  ReadinessCheck,
} from 'backstage-plugin-tofu-workspace-common';
import { bullets, code } from '../../changes/markdown';
import type { StageRequest } from '../StageRequest';
import { prose } from './prose';

const TITLES: Record<DecommissionStage, string> = {
  prepare: 'Prepare to retire',
  destroy: 'Destroy the workspace of',
  remove: 'Remove',
  cancel: 'Cancel retiring',
};

const RESOURCE_NAMES: Record<ExternalResource['type'], string> = {
  bucket: 'Bucket',
  key: 'Key',
  'dns-record': 'DNS record',
  module: 'Module',
  state: 'State',
  other: 'Resource',
};

/** Made of the repository's names alone, since a title is not Markdown and cannot be escaped. */
export function titleOf({ stage, target }: StageRequest): string {
  return `${TITLES[stage]} ${target.overlay.app} (${target.overlay.environment})`;
}

function section(heading: string, items: string[]): string[] {
  return items.length > 0 ? [`### ${heading}`, bullets(items)] : [];
}

function describeResource({ type, name, note }: ExternalResource): string {
  const resource = `${RESOURCE_NAMES[type]} ${code(name)}`;
  return note ? `${resource}: ${prose(note)}` : resource;
}

function describeCheck({ title, evidence }: ReadinessCheck): string {
  return `${prose(title)}. ${prose(evidence)}`;
}

function describePrepare({ report }: StageRequest): string[] {
  return [
    'Step 1 of 3. This **stops all backups** and sets `retainBuckets: false`. It deletes nothing, the app keeps running, and the stage `cancel` undoes it.',
    ...section(
      'Buckets that lose their guard',
      report.buckets.map(({ name }) => code(name)),
    ),
    "After the merge, the app's tab in the portal shows how to empty the buckets, or how to keep them. Then comes `destroy`.",
  ];
}

function describeDestroy({
  report,
  attest,
  initiator,
}: StageRequest): string[] {
  const { keepsBackups, removes, leaves, checks, verdict } =
    report.decommission;
  const vouched = checks.filter(({ id }) => attest.includes(id));
  const passed = checks.filter(({ result }) => result === 'passed');
  return [
    keepsBackups
      ? "Step 2 of 3. This removes the TofuWorkspace and **keeps the backups**: the Workspace's management policies lack `Delete`, so OpenTofu destroys nothing. **Keep the restic password** somewhere safe: the backups cannot be read without it, and `remove` deletes it from this repository."
      : 'Step 2 of 3. This removes the TofuWorkspace, and OpenTofu then **destroys what it owns. That cannot be undone**, nor stopped by reverting this. The namespace and its credentials stay until `remove`.',
    ...section('Destroyed', removes.map(describeResource)),
    ...section(
      keepsBackups ? 'Left behind' : 'Left for a person to remove',
      leaves.map(describeResource),
    ),
    ...section(
      `Not checked by the portal, vouched for by ${code(initiator)}`,
      vouched.map(check => `${code(check.id)} ${describeCheck(check)}`),
    ),
    ...section(
      'Checked by the portal',
      passed.map(check => `Passed: ${describeCheck(check)}`),
    ),
    `The verdict was ${code(verdict)}. Before you merge, see that the app's tab in the portal still says so.`,
  ];
}

function describeRemove({ target }: StageRequest): string[] {
  return [
    "Step 3 of 3. The workspace is gone. This deletes the overlay, and Flux then deletes the namespace **with its volumes and the data on them**. If the backups were kept, copy the restic password first: the overlay's Secrets go too.",
    ...section(
      'Environments that stay',
      target.others.map(({ path }) => code(path)),
    ),
  ];
}

function describeCancel(): string[] {
  return [
    'This undoes `prepare`: the backups run again and the guard is as it was. Backups that were deleted meanwhile do not come back. Close any open pull request for `destroy`; it conflicts with this one.',
  ];
}

const BODIES: Record<DecommissionStage, (request: StageRequest) => string[]> = {
  prepare: describePrepare,
  destroy: describeDestroy,
  remove: describeRemove,
  cancel: describeCancel,
};

/** The pull request's description. `notes` are Markdown already. */
export function describeStage(request: StageRequest, notes: string[]): string {
  const { stage, target, report, initiator } = request;
  return [
    `### ${TITLES[stage]} ${code(target.namespace)} in ${code(report.cluster)}`,
    ...BODIES[stage](request),
    ...section('Also', notes),
    `Requested by ${code(initiator)}. The cluster was assessed at ${code(report.assessedAt)}.`,
  ].join('\n\n');
}

export function describeDone({ stage, target }: StageRequest): string {
  const overlay = code(target.overlay.path);
  return stage === 'cancel'
    ? `${overlay} holds no edit of \`prepare\`, so there is nothing to cancel.`
    : `${overlay} already holds the edit of ${code(stage)}. The app's tab in the portal shows what comes next.`;
}
