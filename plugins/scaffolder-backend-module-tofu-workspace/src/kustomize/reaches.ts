import type { Entry } from './Kustomization';

/**
 * Whether what a kustomization transforms takes in an object: it does all that
 * it includes and, as a Component, all that was loaded before it.
 * @param scope - the entries that lead to the kustomization, or to one of its transformers
 * @param object - the entries that lead to the object
 */
export function reaches(scope: Entry[], object: Entry[]): boolean {
  const end = scope.findIndex(({ key }) => key === 'transformers');
  const steps = end < 0 ? scope : scope.slice(0, end);
  const fork = steps.findIndex((entry, at) => entry !== object[at]);
  if (fork < 0) return true;
  return (
    steps.slice(fork).every(({ key }) => key === 'components') &&
    (object[fork]?.key !== 'components' ||
      object[fork].index < steps[fork].index)
  );
}
