import { InputError } from '@backstage/errors';

/** A file of the repository, and a line in it where one is to blame. */
export interface Place {
  path: string;
  line?: number;
}

export function formatPlace({ path, line }: Place): string {
  return line ? `${path}:${line}` : path;
}

/** The error for a repository that cannot be edited safely. Say what is wrong, then how to fix it. */
export function refusal(place: Place, message: string): InputError {
  return new InputError(`${formatPlace(place)}: ${message}`);
}

/** For looking at other apps' files, whose faults must not stop this app. */
export function unlessRefused<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    if (error instanceof InputError) {
      return undefined;
    }
    throw error;
  }
}
