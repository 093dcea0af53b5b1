import type { ModuleResource } from '../../facts/module/readResources';
import type { Situation } from '../Situation';

/** What the module makes in one role, whether or not its name can be resolved. */
export function composedAs(
  { workspaces }: Situation,
  role: ModuleResource['role'],
): ModuleResource[] {
  return workspaces.flatMap(({ module }) =>
    module.resources.filter(resource => resource.role === role),
  );
}

/** Whether what the module does not name in a role is certain not to be in it. */
export function isModuleComplete(
  situation: Situation,
  role: ModuleResource['role'],
): boolean {
  const { coverage, config, workspaces } = situation;
  return (
    coverage.knows('workspaces') &&
    !config?.configuration.extendsModule &&
    workspaces.every(
      ({ module }) => module.form === 'inline' && module.calls.length === 0,
    ) &&
    composedAs(situation, role).every(resource => resource.name)
  );
}

/** A "yes" stands on the last data. A "no" needs all of it, and is otherwise unknown. */
export function presence(
  found: boolean,
  complete: boolean,
): boolean | undefined {
  return found || complete ? found : undefined;
}
