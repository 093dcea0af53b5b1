import { type Accumulation, patchedKind } from '../kustomize/accumulate';
import { renamesBuckets } from '../kustomize/affixes';
import type { Overlay } from '../layout/Overlay';
import type { LayoutSettings, WrapperNames } from '../layout/settings';
import { bucketNamers } from '../onboarding/ensureBucketSuffix';
import { wayToComponent } from '../onboarding/ensureWrapper';
import { findSecret } from '../onboarding/findSecret';
import { routesOf } from '../onboarding/routes';
import { backupsWrapper, bucketOf } from '../onboarding/WrapperKind';
import { isWithin } from '../repository/paths';
import { type Place, refusal } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { valueAt } from '../yaml/values';

/** Refuses an overlay whose copy would share its state, buckets, passphrase or password. */
export function checkCopyable(
  repository: Repository,
  settings: LayoutSettings,
  source: Overlay,
  loaded: Accumulation,
  wrappers: WrapperNames[],
): void {
  const refuse = (place: Place | undefined, message: string): void => {
    if (place) throw refusal(place, message);
  };
  const isShared = ({ path }: Place): boolean => !isWithin(source.path, path);

  for (const { secretName } of wrappers) {
    const place = findSecret(
      repository,
      source.path,
      loaded,
      secretName,
    )?.place;
    refuse(
      place && isShared(place) ? place : undefined,
      `A new environment would share the Secret ${secretName} from here. Move it into ${source.path} first.`,
    );
  }

  const copied = loaded.plugins.filter(
    p => renamesBuckets(p) && !isShared(p.place),
  );
  const way = wayToComponent(
    repository,
    source,
    loaded,
    backupsWrapper(settings),
  );
  const ownSchedules = loaded.objects.filter(
    o => bucketOf(o) && !way?.every((entry, at) => entry === o.via[at]),
  );
  refuse(
    [...bucketNamers(loaded), ...ownSchedules].find(
      ({ place }) => !copied.some(plugin => plugin.place === place),
    )?.place,
    `This names a bucket, which a new environment would then share. Let a bucket suffix in ${source.path} name it, or add the environment by hand.`,
  );

  const patch = loaded.patches.find(each => {
    const text = JSON.stringify(each.value);
    return patchedKind(each) === settings.workspaceKind
      ? /false|\$patch|state/.test(text)
      : patchedKind(each) === 'Schedule' && text.includes('"backup":null');
  });
  const written = loaded.objects.find(
    ({ kind, value, place }) =>
      kind === settings.workspaceKind &&
      !isShared(place) &&
      valueAt(value, 'spec', 'state'),
  );
  refuse(
    (patch ?? written)?.place,
    "This sets the workspace's state or retires the app, and a new environment must not inherit that. Start from another environment, or add this one by hand.",
  );

  refuse(
    routesOf(loaded).find(({ isUncertain }) => isUncertain)?.manifest.place,
    'A patch changes this route in a way that the portal cannot follow, so it cannot give a new environment hostnames of its own. Add the environment by hand.',
  );
}
