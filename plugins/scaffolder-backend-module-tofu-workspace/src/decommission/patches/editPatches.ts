import { refusal } from '../../repository/refusal';
import { addListEntry, removeListEntry } from '../../yaml/editList';
import { parseYaml, type YamlDocument } from '../../yaml/parseYaml';
import { endOf, isBlank, Source, startOf } from '../../yaml/Source';
import { pairAt, verified } from '../../yaml/splices';
import { listAt, stringAt } from '../../yaml/values';
import type { WorkspaceKind } from '../../layout/readWorkspaceKind';
import {
  destroyPatch,
  indexOfPatch,
  liftGuardPatch,
  PATCH_NAMES,
  type PatchEntry,
  stopJobsPatch,
} from './stagePatches';

const KEY = 'patches';
const EMPTY_NOTE = /^# Before this, patches was: ("(?:[^"\\\n]|\\.)*")$/m;

function reread(document: YamlDocument, text: string): YamlDocument {
  return parseYaml(document.path, text)[0];
}

function append(document: YamlDocument, entry: PatchEntry): YamlDocument {
  return reread(document, addListEntry(document, KEY, entry));
}

function drop(
  document: YamlDocument,
  name: string,
  dropKey = false,
): YamlDocument {
  const index = indexOfPatch(document, name);
  return index < 0
    ? document
    : reread(document, removeListEntry(document, KEY, index, { dropKey }));
}

/** How a `patches` key without entries is written, such as `[]` or `~`. */
function emptyFormOf(document: YamlDocument): string | undefined {
  const { pair } = pairAt(document, [KEY]);
  if (!pair || listAt(document.value, KEY).length > 0) {
    return undefined;
  }
  return isBlank(pair.value)
    ? ''
    : document.text.slice(startOf(pair.value), endOf(pair));
}

/** Takes a remaining `patches: []` back to what was written before, or away. */
function restoreEmptyForm(document: YamlDocument, form?: string): string {
  const { map, pair } = pairAt(document, [KEY]);
  if (!emptyFormOf(document) || !map || !pair) {
    return document.text;
  }
  const source = new Source(document.text);
  const [start, end] = [startOf(pair), endOf(pair)];
  if (form !== undefined) {
    const text = source.replace(startOf(pair.value), end, form);
    return verified(document, [KEY], form.startsWith('[') ? [] : null, [text]);
  }
  const previous = map.items[map.items.indexOf(pair) - 1];
  return verified(document, [KEY], undefined, [
    source.removeLines(source.lineStart(start), source.lineAfter(pair)),
    ...(previous ? [source.replace(endOf(previous), end, '')] : []),
  ]);
}

/** The file's text as it was before `prepare`, but for what others changed since. */
export function cancelled(document: YamlDocument): string {
  const index = indexOfPatch(document, PATCH_NAMES.stopJobs);
  const note = stringAt(document.value, KEY, index, 'patch')?.match(EMPTY_NOTE);
  const form: string | undefined = note ? JSON.parse(note[1]) : undefined;
  const dropKey = form === undefined;
  const guarded = drop(document, PATCH_NAMES.liftGuard, dropKey);
  return restoreEmptyForm(drop(guarded, PATCH_NAMES.stopJobs, dropKey), form);
}

/** The patches go last, where no other can undo them. */
export function prepared(
  document: YamlDocument,
  workspace: WorkspaceKind,
): string {
  const stop = stopJobsPatch();
  const form = emptyFormOf(document);
  if (form !== undefined) {
    stop.patch += `\n# Before this, patches was: ${JSON.stringify(form)}`;
  }
  const guard = liftGuardPatch(workspace);
  const result = append(append(document, stop), guard);
  if (cancelled(result) !== document.text) {
    throw refusal(
      document.placeOf(KEY),
      'Cancelling could not restore this exactly. Write "patches" as a list with each entry after "- ", and end the file with a line break.',
    );
  }
  return result.text;
}

/** Rewrites lines of `prepare`, so that Git cannot merge this after a `cancel`. */
export function destroyed(
  document: YamlDocument,
  workspace: WorkspaceKind,
): string {
  const appended = append(document, destroyPatch(workspace));
  return drop(appended, PATCH_NAMES.liftGuard).text;
}
