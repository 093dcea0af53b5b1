import { PROBLEMS } from './problems';
import type { Observation, Step } from './Step';

/**
 * Opens and closes episodes. Returns the problems that have outlasted the grace
 * period and that the owners have yet to be told about.
 */
export function followProblems(
  { memory }: Step,
  { report, at, graceMs }: Observation,
  isOldNews: boolean,
): string[] {
  const hasLasted = (since: string): boolean =>
    Date.parse(at) - Date.parse(since) >= graceMs;
  const due: string[] = [];

  for (const [name, problem] of Object.entries(PROBLEMS)) {
    if (problem.holds(report, memory)) {
      memory.episodes[name] ??= { since: at, told: isOldNews || undefined };
      const episode = memory.episodes[name];
      episode.overSince = undefined;
      const mayTry = !episode.told && (episode.retryAt ?? at) <= at;
      if (mayTry && hasLasted(episode.since)) {
        due.push(name);
      }
      continue;
    }
    const episode = memory.episodes[name];
    if (episode?.told) {
      // A short recovery is a blip too, or a flapping app would never be quiet.
      episode.overSince = problem.isOver(report, memory)
        ? (episode.overSince ?? at)
        : undefined;
    }
    if (!episode?.told || (episode.overSince && hasLasted(episode.overSince))) {
      delete memory.episodes[name];
    }
  }
  return due;
}
