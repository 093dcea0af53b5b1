import { Link } from '@backstage/core-components';
import type { AppRef } from 'backstage-plugin-tofu-workspace-common';
import { rootRouteRef } from '../routes';
import { formatApp, pathToApp } from './appParam';
import { useOptionalPath } from './useOptionalPath';

/** Another app's name, linked where the overview page is mounted. */
export function AppLink({ app }: { app: AppRef }): JSX.Element {
  const path = useOptionalPath(rootRouteRef);
  return path === undefined ? (
    <>{formatApp(app)}</>
  ) : (
    <Link to={pathToApp(path, app)} underline="always">
      {formatApp(app)}
    </Link>
  );
}
