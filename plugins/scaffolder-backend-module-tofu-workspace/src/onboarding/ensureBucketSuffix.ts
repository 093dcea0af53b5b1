import { randomBytes } from 'node:crypto';
import { code } from '../changes/markdown';
import {
  type Accumulation,
  type Manifest,
  patchedKind,
} from '../kustomize/accumulate';
import { renamesBuckets } from '../kustomize/affixes';
import { ensureListed } from '../kustomize/ensureListed';
import type { Entry } from '../kustomize/Kustomization';
import { reaches } from '../kustomize/reaches';
import type { Overlay } from '../layout/Overlay';
import { filesMentioning } from '../repository/filesMentioning';
import { isWithin, joinPath } from '../repository/paths';
import { formatPlace, type Place, refusal } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { toYaml } from '../yaml/render';
import { listAt } from '../yaml/values';
import { lostFileWarning, missingFile } from './ensureSecret';
import { strayManifests } from './strayManifests';
import { bucketOf } from './WrapperKind';

const FILE = 'transformer-bucket-name.yaml';
const LONGEST_BUCKET = 63;
// Stands in for the names in a remote component, which cannot be read.
const ASSUMED_BUCKET = 'x'.repeat(20);

export interface WantedSuffix {
  app: string;
  folder: string;
  /** The entries that lead to the backups component. */
  way: Entry[];
}

/** Gives the component's buckets a suffix, unless something names them already. */
export async function ensureBucketSuffix(
  repository: Repository,
  overlay: Overlay,
  loaded: Accumulation,
  { app, folder, way }: WantedSuffix,
): Promise<{ existing?: Place; notes: string[] }> {
  const keep = (place: Place): { existing: Place; notes: string[] } => ({
    existing: place,
    notes: [`The bucket names stay as ${code(place.path)} sets them.`],
  });
  const inEffect = bucketNamers(loaded).find(({ via }) => reaches(via, way));
  if (inEffect) return keep(inEffect.place);

  const schedules = loaded.objects.filter(bucketOf);
  const isOurs = ({ via }: Manifest): boolean =>
    way.every((entry, at) => entry === via[at]);
  const scope = folder === overlay.path ? [] : way.slice(0, 1);
  const other = schedules.find(o => !isOurs(o) && reaches(scope, o.via));
  if (other) {
    throw refusal(
      other.place,
      "The bucket suffix would rename this Schedule's bucket too, cutting it off from its backups. Move the Schedule into a component listed after the backups.",
    );
  }

  const [unlisted, second] = strayManifests(repository, overlay.path, text =>
    text.includes('Transformer'),
  )
    .filter(renamesBuckets)
    .filter(o => !loaded.plugins.some(p => p.place.path === o.place.path));
  if (second) {
    throw refusal(
      second.place,
      `${formatPlace(unlisted.place)} sets a bucket suffix too, and neither is listed. List the one in use under "transformers".`,
    );
  }
  if (unlisted) {
    const { path } = unlisted.place;
    const home = isWithin(folder, path) ? folder : overlay.path;
    ensureListed(repository, home, 'transformers', path);
    return keep(unlisted.place);
  }

  const wanted = { folder, file: FILE };
  const promised = missingFile(loaded, overlay, wanted, 'transformers');
  const path = promised ?? joinPath(folder, FILE);
  if (repository.kind(path)) {
    throw refusal(
      { path },
      'This exists but is not a listed SuffixTransformer for spec/backend/s3/bucket, and is never replaced. Repair it, keeping its suffix, and list it under "transformers".',
    );
  }
  const suffix = await newSuffix(repository, app, schedules.filter(isOurs));
  repository.create(path, transformerText(suffix));
  ensureListed(repository, folder, 'transformers', path);
  return {
    notes: [
      `The buckets get the suffix ${code(suffix)}. Never change it: a new suffix means new, empty buckets.`,
      ...(promised ? [lostFileWarning(path)] : []),
    ],
  };
}

/** The transformers, patches and replacements that set a Schedule's bucket. */
export function bucketNamers(
  loaded: Accumulation,
): { place: Place; via: Entry[] }[] {
  const setsBucket = (value: unknown): boolean =>
    /s3[./]bucket|"bucket":/.test(JSON.stringify(value));
  return [
    ...loaded.plugins.filter(
      plugin => renamesBuckets(plugin) || setsBucket(plugin.value),
    ),
    ...loaded.patches.filter(
      patch =>
        (patchedKind(patch) ?? 'Schedule') === 'Schedule' &&
        setsBucket(patch.value),
    ),
    ...loaded.kustomizations
      .filter(k => setsBucket(listAt(k.kustomization.value, 'replacements')))
      .map(({ kustomization, via }) => ({
        place: kustomization.placeOf('replacements'),
        via,
      })),
  ];
}

async function newSuffix(
  repository: Repository,
  app: string,
  schedules: Manifest[],
): Promise<string> {
  const longest = Math.max(
    ...schedules.map(schedule => bucketOf(schedule)!.length),
    schedules.length ? 0 : ASSUMED_BUCKET.length,
  );
  const room = Math.max(LONGEST_BUCKET - longest - '--01234567'.length, 1);
  const stem = app.slice(0, room).replace(/-+$/, '');

  let hex: string;
  do {
    hex = randomBytes(4).toString('hex');
  } while ((await filesMentioning(repository, new RegExp(`-${hex}`))).length);

  const suffix = `-${stem}-${hex}`;
  for (const schedule of schedules) {
    const name = bucketOf(schedule) + suffix;
    if (!/^(?!b2-)[a-z0-9][a-z0-9-]{5,62}$/.test(name)) {
      throw refusal(
        schedule.document?.placeOf('spec', 'backend', 's3', 'bucket') ??
          schedule.place,
        `The bucket would be "${name}". Hetzner and Backblaze both accept only 6 to 63 lower-case letters, digits and hyphens, not starting with "b2-". Change the name here.`,
      );
    }
  }
  return suffix;
}

function transformerText(suffix: string): string {
  return `# Never change the suffix: a new one means new, empty buckets.\n${toYaml(
    {
      apiVersion: 'builtin',
      kind: 'SuffixTransformer',
      metadata: { name: 'bucket-name' },
      suffix,
      fieldSpecs: [{ kind: 'Schedule', path: 'spec/backend/s3/bucket' }],
    },
  )}`;
}
