import { posix } from 'node:path';
import { accumulate, type Manifest } from '../kustomize/accumulate';
import {
  entriesOf,
  type Entry,
  isRemote,
  type Kustomization,
  kustomizationOf,
  readKustomization,
} from '../kustomize/Kustomization';
import { commonest, platformOf } from '../layout/findOverlay';
import { checkName, fill } from '../layout/names';
import { listOverlays, type Overlay } from '../layout/Overlay';
import type { LayoutSettings, WrapperNames } from '../layout/settings';
import { checkPath, isWithin, joinPath } from '../repository/paths';
import { unlessRefused } from '../repository/refusal';
import type { Repository } from '../repository/Repository';
import { stringAt } from '../yaml/values';
import { secretKeysOf } from './findSecret';
import type { WrapperKind } from './WrapperKind';

const SIBLINGS_ASKED = 15;

/** Each name from the input, else from config, else as most sibling apps have it, else the default. */
export function wrapperNames(
  repository: Repository,
  settings: LayoutSettings,
  overlay: Overlay,
  kind: WrapperKind,
  input: Partial<WrapperNames>,
  platform = platformOf(repository, overlay),
): WrapperNames {
  const learned = learnFromSiblings(repository, overlay, kind);
  const pick = (name: keyof WrapperNames, shown?: string): string =>
    input[name] ||
    settings[kind.id][name] ||
    shown ||
    commonest(learned.flatMap(each => each[name] ?? [])) ||
    kind.defaults[name];

  const filled = fill(pick('component'), { ...overlay, environment: platform });
  const component = isRemote(filled) ? filled : checkPath(filled);
  // A Schedule names the Secret that it reads, which is surer than any sibling.
  const reference = (field: string): string | undefined =>
    objectsOf(repository, component)
      .map(({ value }) =>
        stringAt(value, 'spec', 'backend', 'repoPasswordSecretRef', field),
      )
      .find(Boolean);
  return {
    component,
    folder: checkName('folder', pick('folder'), 'word'),
    secretFile: checkName('secretFile', pick('secretFile'), 'word'),
    secretName: checkName(
      'secretName',
      pick('secretName', reference('name')),
      'subdomain',
    ),
    secretKey: checkName(
      'secretKey',
      pick('secretKey', reference('key')),
      'word',
    ),
  };
}

/** What a local component renders. */
function objectsOf(repository: Repository, component: string): Manifest[] {
  const kustomization = isRemote(component)
    ? undefined
    : readKustomization(repository, component);
  return kustomization ? accumulate(repository, kustomization).objects : [];
}

/** Whether an entry pulls in the shared component: by what it renders or, where that cannot be seen, by its path. */
export function isSharedComponent(
  repository: Repository,
  overlay: Overlay,
  kind: WrapperKind,
  { key, target, text }: Entry,
): boolean {
  if (key !== 'components') return false;
  if (target && overlay.path !== '.' && isWithin(overlay.path, target)) {
    return false;
  }
  return target && repository.kind(target)
    ? objectsOf(repository, target).some(kind.provides)
    : text.includes('/') &&
        text.split(/[/?]/).slice(-4).includes(kind.id) &&
        !(target && posix.dirname(target) === overlay.path);
}

/** The overlay's wrapper, listed or not and whatever its folder is called. */
export function findWrapper(
  repository: Repository,
  overlay: Overlay,
  kind: WrapperKind,
): { wrapper: Kustomization; shared: Entry } | undefined {
  const folders = [
    ...entriesOf(kustomizationOf(repository, overlay), 'components')
      .flatMap(({ target }) => target ?? [])
      .filter(target => isWithin(overlay.path, target)),
    ...repository.list(overlay.path).map(name => joinPath(overlay.path, name)),
  ];
  for (const folder of new Set(folders)) {
    const wrapper = unlessRefused(() => readKustomization(repository, folder));
    const shared =
      wrapper?.isComponent &&
      entriesOf(wrapper, 'components').find(entry =>
        isSharedComponent(repository, overlay, kind, entry),
      );
    if (shared) return { wrapper, shared };
  }
  return undefined;
}

/** Asks the same environment's other apps; failing that, any overlay, this one included. */
function learnFromSiblings(
  repository: Repository,
  overlay: Overlay,
  kind: WrapperKind,
): Partial<WrapperNames>[] {
  const others = listOverlays(repository, overlay.pattern, overlay).filter(
    ({ path }) => path !== overlay.path,
  );
  const groups = [
    others.filter(({ environment }) => environment === overlay.environment),
    others.filter(({ environment }) => environment !== overlay.environment),
    [overlay],
  ];
  const learned: Partial<WrapperNames>[] = [];
  for (const group of groups) {
    for (const sibling of group) {
      const names = unlessRefused(() => namesOf(repository, sibling, kind));
      if (names && learned.push(names) === SIBLINGS_ASKED) break;
    }
    if (learned.length) break;
  }
  return learned;
}

function namesOf(
  repository: Repository,
  sibling: Overlay,
  kind: WrapperKind,
): Partial<WrapperNames> | undefined {
  const found = findWrapper(repository, sibling, kind);
  if (!found) return undefined;
  const { wrapper, shared } = found;
  const secrets = accumulate(repository, wrapper).objects.filter(
    object => object.kind === 'Secret' && object.via.length === 1,
  );
  const secret = only(secrets, ({ name }) => name === kind.defaults.secretName);
  const [path, ...query] = (shared.target ?? shared.text).split('?');
  const platform = platformOf(repository, sibling);
  const steps = path.split('/');
  const at = steps.lastIndexOf(platform);
  if (at >= 0) steps[at] = '{environment}';
  // A name that holds the sibling's own is no convention.
  const general = (name?: string): string | undefined =>
    `-${name?.replaceAll('.', '-')}-`.includes(`-${sibling.app}-`)
      ? undefined
      : name;
  return {
    component: [steps.join('/'), ...query].join('?'),
    folder: posix.basename(wrapper.folder),
    secretFile: general(secret && posix.basename(secret.place.path)),
    secretName: general(secret?.name),
    secretKey:
      secret &&
      only(secretKeysOf(secret), key => key === kind.defaults.secretKey),
  };
}

/** The one item there is, or among several the usual one. */
function only<T>(items: T[], isUsual: (item: T) => boolean): T | undefined {
  return items.length === 1 ? items[0] : items.find(isUsual);
}
