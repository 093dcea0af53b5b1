import { posix } from 'node:path';
import { InputError } from '@backstage/errors';
import type { Section } from '../changes/ChangeRecord';
import { bullets, code } from '../changes/markdown';
import type { Accumulation } from '../kustomize/accumulate';
import { type Entry, kustomizationOf } from '../kustomize/Kustomization';
import type { Overlay } from '../layout/Overlay';
import type { LayoutSettings, WrapperNames } from '../layout/settings';
import type { Repository } from '../repository/Repository';
import {
  checkNamesKept,
  checkNamespace,
  checkWrapperComplete,
} from './checkOverlay';
import { ensureSecret } from './ensureSecret';
import { ensureWrapper, loadOverlay, wayToComponent } from './ensureWrapper';
import { findSecret } from './findSecret';
import { workspaceWrapper } from './WrapperKind';
import { wrapperNames } from './wrapperNames';

export type WrapperInput = Partial<WrapperNames> & { recipients?: string[] };

export function checkEnvironment(
  { environmentsWithoutWorkspace }: LayoutSettings,
  environment: string,
): void {
  if (environmentsWithoutWorkspace.includes(environment)) {
    throw new InputError(
      `Apps in the environment "${environment}" carry no workspace. Choose another environment or, if that has changed, set tofuWorkspace.repository.environmentsWithoutWorkspace.`,
    );
  }
}

/** Gives an overlay a workspace and its passphrase, or completes what it has. */
export async function planWorkspace(
  repository: Repository,
  settings: LayoutSettings,
  overlay: Overlay,
  input: WrapperInput,
): Promise<Section> {
  checkEnvironment(settings, overlay.environment);
  const root = kustomizationOf(repository, overlay);
  const before = loadOverlay(repository, overlay);
  checkNamespace(root, before);
  const names = wrapperNames(
    repository,
    settings,
    overlay,
    workspaceWrapper(settings),
    input,
  );
  const wayIn = (loaded: Accumulation): Entry[] | undefined =>
    wayToComponent(
      repository,
      overlay,
      loaded,
      workspaceWrapper(settings),
      names.component,
    );
  // A secret is refused here, before an edit moves its line.
  findSecret(repository, overlay.path, before, names.secretName);
  const wasWired = wayIn(before) !== undefined;
  const folder = ensureWrapper(
    repository,
    overlay,
    workspaceWrapper(settings),
    names,
    entries =>
      positionAmong(entries, before, settings.backups.folder ?? 'backups'),
  );
  const wired = loadOverlay(repository, overlay);
  const way = wayIn(wired) ?? [];
  checkNamespace(root, wired, way);
  await checkNamesKept(repository, overlay, wired, settings.workspaceKind, way);
  const { existing, notes } = await ensureSecret(repository, overlay, {
    folder,
    file: names.secretFile,
    name: names.secretName,
    keys: [names.secretKey],
    recipients: input.recipients,
  });
  if (existing?.keys && !existing.keys.includes(names.secretKey)) {
    notes.push(missingKeyWarning(names.secretKey));
  }
  checkWrapperComplete(overlay, loadOverlay(repository, overlay), folder);

  return {
    id: `workspace:${overlay.path}`,
    markdown: `### Workspace\n\n${bullets([
      wasWired
        ? `${code(overlay.path)} pulls in the workspace component already.`
        : `${code(overlay.path)} gets a ${settings.workspaceKind}, which owns the app's backup buckets and internal DNS records.`,
      ...notes,
      ...(existing
        ? []
        : [
            'Never replace the passphrase: the OpenTofu state cannot be read with another.',
          ]),
    ])}`,
  };
}

export function missingKeyWarning(key: string): string {
  return `**Check:** it has no key ${code(key)}, which the component is expected to read.`;
}

/** After the network policies and whatever brings the Namespace; else before the backups; else last. */
function positionAmong(
  entries: Entry[],
  { objects }: Accumulation,
  backupsFolder: string,
): number {
  const indexOf = (name: string): number =>
    entries.findIndex(({ target }) => posix.basename(target ?? '') === name);
  const [source] = objects.find(({ kind }) => kind === 'Namespace')!.via;
  const earliest = source.key === 'components' ? source.index + 1 : 0;
  const [policies, backups] = ['network-policies', backupsFolder].map(indexOf);
  if (policies >= 0) return Math.max(policies + 1, earliest);
  return backups >= 0 ? Math.max(backups, earliest) : entries.length;
}
