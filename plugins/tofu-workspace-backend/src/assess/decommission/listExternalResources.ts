import type {
  Decommission,
  ExternalResource,
} from 'backstage-plugin-tofu-workspace-common';
import type { App } from '../App';
import { composedAs } from '../resources/composed';

const BACKBLAZE_NOTE =
  'The cluster’s Backblaze key usually may not delete buckets. After the destroy has begun, a person deletes the emptied bucket.';

/** All that the Workspace's module names, or may make without naming it. */
export function listExternalResources(app: App): ExternalResource[] {
  if (!app.workspace) {
    return [];
  }
  const modules = app.workspaces.map(workspace => workspace.module);
  const unnamed = modules.flatMap(module =>
    module.resources.filter(({ name }) => !name),
  );
  const { bucket, path } = app.state ?? {};
  return [
    ...app.buckets
      .filter(owned => owned.bucket.composed !== false)
      .map((owned): ExternalResource => ({
        type: 'bucket',
        name: owned.bucket.name,
      })),
    ...composedAs(app, 'key').flatMap(({ name }): ExternalResource[] =>
      name ? [{ type: 'key', name }] : [],
    ),
    ...[
      ...new Set(
        app.dnsRecords.flatMap(({ record }) =>
          record.composed === false ? [] : record.name,
        ),
      ),
    ].map((name): ExternalResource => ({ type: 'dns-record', name })),
    ...modules
      .flatMap(module => module.calls)
      .map(({ name }): ExternalResource => ({
        type: 'module',
        name,
        note: 'With all that it has made.',
      })),
    ...[...new Set(unnamed.map(({ address }) => address))].map(
      (name): ExternalResource => ({ type: 'other', name }),
    ),
    ...(bucket && path
      ? [{ type: 'state' as const, name: `${bucket}/${path}` }]
      : []),
  ];
}

/** Sorts the resources into what the destroy removes and what is left to a person. */
export function sortExternalResources(
  app: App,
): Pick<Decommission, 'removes' | 'leaves'> {
  const resources = listExternalResources(app);
  if (app.workspace?.orphans) {
    const note =
      'Keep the restic password: without it nobody can read these backups.';
    return {
      removes: [],
      leaves: resources.map(each =>
        each.type === 'bucket' ? { ...each, note } : each,
      ),
    };
  }
  const atBackblaze = ({ type, name }: ExternalResource): boolean =>
    type === 'bucket' &&
    app.buckets.some(
      ({ bucket }) => bucket.name === name && bucket.store === 'backblaze',
    );
  const unmanaged = new Set(
    app.schedules.flatMap(({ bucket }) =>
      bucket && !resources.some(({ name }) => name === bucket) ? bucket : [],
    ),
  );
  return {
    removes: resources.filter(each => !atBackblaze(each)),
    leaves: [
      ...resources
        .filter(atBackblaze)
        .map(each => ({ ...each, note: BACKBLAZE_NOTE })),
      ...[...unmanaged].map((name): ExternalResource => ({
        type: 'bucket',
        name,
        note: 'A Schedule names it, but no workspace of this app owns it.',
      })),
    ],
  };
}
