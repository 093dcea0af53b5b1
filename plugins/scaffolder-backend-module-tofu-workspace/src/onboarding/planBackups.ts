import type { Section } from '../changes/ChangeRecord';
import { bullets, code } from '../changes/markdown';
import { kustomizationOf } from '../kustomize/Kustomization';
import type { Overlay } from '../layout/Overlay';
import type { LayoutSettings } from '../layout/settings';
import { refusal } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { checkNamesKept, checkWrapperComplete } from './checkOverlay';
import { ensureBucketSuffix } from './ensureBucketSuffix';
import { ensureSecret } from './ensureSecret';
import { ensureWrapper, loadOverlay, wayToComponent } from './ensureWrapper';
import { findSecret } from './findSecret';
import {
  checkEnvironment,
  missingKeyWarning,
  type WrapperInput,
} from './planWorkspace';
import { backupsWrapper, workspaceWrapper } from './WrapperKind';
import { wrapperNames } from './wrapperNames';

/** Gives an overlay with a workspace its Schedules, restic password and bucket suffix, or completes what it has. */
export async function planBackups(
  repository: Repository,
  settings: LayoutSettings,
  overlay: Overlay,
  input: WrapperInput & { app: string },
): Promise<Section> {
  checkEnvironment(settings, overlay.environment);
  const before = loadOverlay(repository, overlay);
  const workspace = wrapperNames(
    repository,
    settings,
    overlay,
    workspaceWrapper(settings),
    {},
  );
  if (
    !wayToComponent(
      repository,
      overlay,
      before,
      workspaceWrapper(settings),
      workspace.component,
    )
  ) {
    throw refusal(
      kustomizationOf(repository, overlay).placeOf('components'),
      'The overlay has no workspace, so nothing would create the buckets. Run tofu:workspace:add first.',
    );
  }

  const names = wrapperNames(
    repository,
    settings,
    overlay,
    backupsWrapper(settings),
    input,
  );
  // A secret is refused here, before an edit moves its line.
  findSecret(repository, overlay.path, before, names.secretName);
  const wasWired = wayToComponent(
    repository,
    overlay,
    before,
    backupsWrapper(settings),
    names.component,
  );
  const folder = ensureWrapper(
    repository,
    overlay,
    backupsWrapper(settings),
    names,
    entries => entries.length,
  );
  const secret = await ensureSecret(repository, overlay, {
    folder,
    file: names.secretFile,
    name: names.secretName,
    keys: [names.secretKey],
    recipients: input.recipients,
  });

  const wired = loadOverlay(repository, overlay);
  const way =
    wayToComponent(
      repository,
      overlay,
      wired,
      backupsWrapper(settings),
      names.component,
    ) ?? [];
  await checkNamesKept(repository, overlay, wired, 'Secret', way);
  const wanted = { app: input.app, folder, way };
  const suffix = await ensureBucketSuffix(repository, overlay, wired, wanted);
  checkWrapperComplete(overlay, loadOverlay(repository, overlay), folder);

  const notes = [
    wasWired
      ? `${code(overlay.path)} pulls in the backups component already.`
      : `${code(overlay.path)} gets the backups component's k8up Schedules.`,
    ...secret.notes,
  ];
  if (!secret.existing) {
    notes.push('Never replace the password: no backup can be read without it.');
  } else if (secret.existing.keys?.includes(names.secretKey) === false) {
    notes.push(missingKeyWarning(names.secretKey));
  }
  notes.push(...suffix.notes);
  if (wasWired && !suffix.existing) {
    notes.push(
      '**Check before merging:** the Schedules had no suffix. If they have run, their backups stay in the buckets without it.',
    );
  }
  return {
    id: `backups:${overlay.path}`,
    markdown: `### Backups\n\n${bullets(notes)}`,
  };
}
