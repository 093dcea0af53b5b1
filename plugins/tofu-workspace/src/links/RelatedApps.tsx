import type { AppRef } from 'backstage-plugin-tofu-workspace-common';
import { Inline } from '../display/layout';
import { AppLink } from './AppLink';
import { formatApp } from './appParam';

export function RelatedApps({ apps }: { apps?: AppRef[] }): JSX.Element | null {
  return apps?.length ? (
    <Inline>
      Also involved:
      {apps.map(app => (
        <AppLink key={formatApp(app)} app={app} />
      ))}
    </Inline>
  ) : null;
}
