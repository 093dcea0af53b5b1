import type { Situation } from '../Situation';

/** Whether the namespace holds more than the one composite, with its one Workspace, that the assessment is about. */
export function hasSeveralWorkspaces({
  composites,
  workspaces,
}: Situation): boolean {
  const named = composites.flatMap(composite => composite.workspaces);
  return (
    new Set([...named, ...workspaces.map(({ name }) => name)]).size > 1 ||
    workspaces.length > 1 ||
    new Set(composites.map(({ kind }) => kind)).size < composites.length
  );
}
