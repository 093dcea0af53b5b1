import { setImmediate } from 'node:timers/promises';
import { unlessRefused } from './refusal';
import type { Repository } from './Repository';

/** The readable YAML files of the whole repository whose text matches. */
export async function filesMentioning(
  repository: Repository,
  pattern: RegExp,
): Promise<string[]> {
  const candidates = repository
    .filesUnder('.')
    .filter(path => /\.ya?ml$|(^|\/)Kustomization$/.test(path));
  const found: string[] = [];
  for (const [index, path] of candidates.entries()) {
    // Reads are synchronous, and the portal serves requests meanwhile.
    if (index % 100 === 99) await setImmediate();
    if (pattern.test(unlessRefused(() => repository.read(path)) ?? '')) {
      found.push(path);
    }
  }
  return found;
}
