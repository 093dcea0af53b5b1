import type { Section } from '../changes/ChangeRecord';
import { bullets, code } from '../changes/markdown';
import { findDeployments } from '../flux/findDeployments';
import type { Accumulation } from '../kustomize/accumulate';
import { renamesBuckets } from '../kustomize/affixes';
import { reaches } from '../kustomize/reaches';
import type { Overlay } from '../layout/Overlay';
import type { LayoutSettings } from '../layout/settings';
import { formatPlace, type Place } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { stringAt } from '../yaml/values';
import { bucketNamers } from './ensureBucketSuffix';
import { loadOverlay } from './ensureWrapper';
import { internalHostnames, routesOf } from './routes';
import { backupsWrapper, bucketOf } from './WrapperKind';

/** The buckets and DNS records that the overlay's files declare, and what may keep them from appearing. */
export async function describeExpected(
  repository: Repository,
  settings: LayoutSettings,
  overlay: Overlay,
): Promise<Section> {
  const loaded = loadOverlay(repository, overlay);
  const undecrypted = (await findDeployments(repository)).filter(
    ({ target, value }) =>
      target === overlay.path &&
      stringAt(value, 'spec', 'decryption', 'provider') !== 'sops',
  );
  const expected = [
    ...bucketLines(loaded, settings),
    ...recordLines(loaded, settings),
  ];
  const lines = [
    ...(expected.length
      ? expected
      : ['The files show no backup bucket and no internal route.']),
    ...loaded.remote.map(
      ({ entry }) =>
        `${code(entry.text)} is remote; what it declares is not listed here.`,
    ),
    ...loaded.missing.map(
      ({ entry }) =>
        `**The overlay does not build:** ${at(entry.place)} lists ${code(entry.text)}, which is not in the repository.`,
    ),
    ...undecrypted.map(
      ({ place }) =>
        `**Flux must decrypt the Secrets:** ${at(place)} has no ${code('spec.decryption')}. Add it, unless a patch or Flux's own settings do.`,
    ),
  ];
  return {
    id: `expected:${overlay.path}`,
    markdown: `### What to expect after the merge\n\n${bullets(lines)}`,
  };
}

function at(place: Place): string {
  return code(formatPlace(place));
}

function named(name: string): string {
  return name.includes('${')
    ? `${code(name)}, once Flux has filled in the variable`
    : code(name);
}

function bucketLines(loaded: Accumulation, settings: LayoutSettings): string[] {
  const affixes = loaded.plugins.filter(renamesBuckets);
  const others = bucketNamers(loaded).filter(
    ({ place }) => !affixes.some(affix => affix.place === place),
  );
  const lines = loaded.objects
    .filter(
      object => backupsWrapper(settings).provides(object) && bucketOf(object),
    )
    .map(schedule => {
      const other = others.find(({ via }) => reaches(via, schedule.via));
      if (other) return `Buckets as ${at(other.place)} names them`;
      const name = affixes
        .filter(({ via }) => reaches(via, schedule.via))
        .reduce(
          (inner, { value }) =>
            `${stringAt(value, 'prefix') ?? ''}${inner}${stringAt(value, 'suffix') ?? ''}`,
          bucketOf(schedule)!,
        );
      return `Bucket ${named(name.split('/')[0])}`;
    });
  return [...new Set(lines)];
}

function recordLines(loaded: Accumulation, settings: LayoutSettings): string[] {
  const lines = routesOf(loaded).flatMap(route => {
    if (route.isUncertain) {
      return `Perhaps DNS records for the route in ${at(route.manifest.place)}, which a patch changes`;
    }
    return internalHostnames(route, settings).map(
      hostname => `DNS record ${named(hostname)}`,
    );
  });
  return [...new Set(lines)];
}
