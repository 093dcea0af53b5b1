import type { App } from '../App';
import { failed, passed, unknown, type Check, type Outcome } from './Check';

function outcomeOf({ surroundings: { ownersConflict } }: App): Outcome {
  if (ownersConflict === undefined) {
    return unknown(
      'The catalog has not been read yet.',
      'Try again in a moment.',
    );
  }
  return ownersConflict
    ? failed(
        'Entities with different owners name this namespace.',
        'Agree who owns it, and take the annotation off the other entities.',
      )
    : passed('No two owners claim the namespace in the catalog.');
}

export const ownersAgree: Check = {
  code: 'owners-agree',
  needs: [],
  when: 'always',
  run: app => [
    { title: 'Nobody else claims the namespace', ...outcomeOf(app) },
  ],
};
