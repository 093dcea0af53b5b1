import type {
  Bucket,
  Decommission,
  ExternalResource,
} from 'backstage-plugin-tofu-workspace-common';
import type { App } from '../App';
import { composedAs } from '../resources/composed';

const BACKBLAZE_NOTE =
  'The cluster’s Backblaze key usually may not delete buckets. After the destroy has begun, a person deletes the emptied bucket.';

function bucketsOf(app: App): Bucket[] {
  return app.workspace
    ? app.buckets
        .map(({ bucket }) => bucket)
        .filter(({ composed }) => composed !== false)
    : [];
}

function named(
  type: ExternalResource['type'],
  names: (string | undefined)[],
  note?: string,
): ExternalResource[] {
  return [...new Set(names)].flatMap(name =>
    name ? { type, name, note } : [],
  );
}

function asResources(buckets: Bucket[], note?: string): ExternalResource[] {
  return named(
    'bucket',
    buckets.map(({ name }) => name),
    note,
  );
}

function allButBuckets(app: App): ExternalResource[] {
  const modules = app.workspaces.map(workspace => workspace.module);
  const records = app.dnsRecords.filter(
    ({ record }) => app.workspace && record.composed !== false,
  );
  const unnamed = modules.flatMap(module =>
    module.resources.filter(({ name }) => !name),
  );
  const { bucket, path } = app.state ?? {};
  return [
    ...named(
      'key',
      composedAs(app, 'key').map(({ name }) => name),
    ),
    ...named(
      'dns-record',
      records.map(({ record }) => record.name),
    ),
    ...named(
      'module',
      modules.flatMap(module => module.calls).map(({ name }) => name),
      'With all that it has made.',
    ),
    ...named(
      'other',
      unnamed.map(({ address }) => address),
    ),
    ...named('state', [bucket && path && `${bucket}/${path}`]),
  ];
}

/** All that the Workspace's module names, or may make without naming it. */
export function listExternalResources(app: App): ExternalResource[] {
  return [...asResources(bucketsOf(app)), ...allButBuckets(app)];
}

/** Sorts the resources into what the destroy removes and what is left to a person. */
export function sortExternalResources(
  app: App,
): Pick<Decommission, 'removes' | 'leaves'> {
  const buckets = bucketsOf(app);
  const unowned = named(
    'bucket',
    app.schedules
      .map(({ bucket }) => bucket)
      .filter(bucket => !buckets.some(({ name }) => name === bucket)),
    'A Schedule names it, but no workspace of this app owns it. It may or may not exist.',
  );
  if (app.workspace?.orphans) {
    const note =
      'Keep the restic password: without it nobody can read these backups.';
    return {
      removes: [],
      leaves: [
        ...asResources(buckets, note),
        ...unowned,
        ...allButBuckets(app),
      ],
    };
  }
  return {
    removes: [
      ...asResources(buckets.filter(({ store }) => store !== 'backblaze')),
      ...allButBuckets(app),
    ],
    leaves: [
      ...asResources(
        buckets.filter(({ store }) => store === 'backblaze'),
        BACKBLAZE_NOTE,
      ),
      ...unowned,
    ],
  };
}
